type Child = Node | string | number | false | null | undefined | Child[];
