"""The lab as the page sees it: figures at once, and better ones each time that it asks again."""
