"""The rule alone decides who lives. `notation` reads rules as people spell them."""
