"""A sitting: it joins the rules, the language and the voice."""
