"""The types of the JSON that the site's scripts are given. web/payloads/ is generated from them."""
