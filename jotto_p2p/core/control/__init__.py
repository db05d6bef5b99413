"""All that a front end knows: a controller, with its views and its actions."""
