"""Reading what a player was told."""


def only(things):
    """The one thing in a list, which must have exactly one."""
    (thing,) = things
    return thing


def text_of(messages):
    return "\n".join(message.text for message in messages)
