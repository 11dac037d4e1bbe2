"""The shop: what is on sale, how this character would use it, the kits and the basket."""
