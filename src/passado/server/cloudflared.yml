# Given to cloudflared so that it does not read the user's config.yml, whose ingress rules would override --url.
no-autoupdate: true
