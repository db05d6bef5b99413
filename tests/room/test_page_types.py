from tests.room.support import page_types


def test_the_pages_types_are_those_of_what_it_is_told():
    assert page_types.PATH.read_text("utf-8") == page_types.declarations()
