"""The site: routes, pages and words. It holds no SQL, and decides no rules."""
