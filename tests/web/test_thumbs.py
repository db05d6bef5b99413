"""In real Chromium: touches that overlap or slide each count once."""

import pytest

pytestmark = pytest.mark.browser


class Thumbs:
    """Raw touches, as fast as the browser takes them, which is faster than any typist."""

    def __init__(self, phone):
        self.page = phone.page
        self.browser = phone.page.context.new_cdp_session(phone.page)
        self.down = []
        self.touches = 0

    def _send(self, kind, points):
        self.browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def place_of(self, name):
        """A key's value or label, or a selector."""
        named = f".key[value='{name}'], .key[aria-label='{name}']"
        box = self.page.locator(name if name.startswith(".") else named).first.bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def touch(self, place):
        self.touches += 1
        self.down.append(place | {"id": self.touches})
        self._send("touchStart", self.down)

    def slide(self, down_by):
        self.down[-1]["y"] += down_by
        self._send("touchMove", self.down)

    def lift(self):
        """Lift the thumb that has been down for longest."""
        self._send("touchEnd", [self.down.pop(0)])

    def roll(self, *names):
        """Each thumb comes down before the other has left."""
        for place in [self.place_of(name) for name in names]:
            self.touch(place)
            if len(self.down) > 1:
                self.lift()
        self.lift()

    def peck(self, *names):
        for name in names:
            self.roll(name)


@pytest.fixture
def ben(at_my_turn):
    return at_my_turn()[1]


def typed(phone):
    phone.page.evaluate("new Promise(requestAnimationFrame)")  # Any click has come by then.
    return phone.reads(".draft .word")[0]


@pytest.mark.parametrize("style", ["roll", "peck"])
def test_letters_delete_and_enter_each_count_once(ben, style):
    press = getattr(Thumbs(ben), style)
    press(*"spelx", "Delete", "Delete")
    assert typed(ben) == "SPE"
    press("l", "l", "Enter", "Enter")
    ben.sees("SPELL (S P E L L): 1")
    assert str(ben.sent).count('"guess"') == 1 and typed(ben) == ""


def test_a_finger_that_slides_types_its_letter_once(ben):
    thumbs = Thumbs(ben)
    for distance in (18, 4):
        place = thumbs.place_of("a")
        thumbs.touch(place | {"y": place["y"] - 9})
        thumbs.slide(distance)
        thumbs.lift()
    assert typed(ben) == "AA"


@pytest.mark.parametrize("style", ["roll", "peck"])
def test_marks_count_once_on_keys_and_on_tiles(ben, style):
    ben.guess("build")
    ben.sees("BUILD (B U I L D): 0")
    press = getattr(Thumbs(ben), style)
    press(".column:first-child li .tile:nth-child(1)", ".column:first-child li .tile:nth-child(5)")
    press(".tools [aria-pressed]", "q", "z", "q")
    assert typed(ben) == "" and ben.reads(".key.circled") == ["Q"]
    assert ben.reads(".key.crossed") == ["D", "Z", "B"]


def test_a_finger_that_scrolls_the_guesses_marks_nothing(ben):
    ben.guess("build")
    ben.sees("BUILD (B U I L D): 0")
    thumbs = Thumbs(ben)
    thumbs.touch(thumbs.place_of(".column:first-child li .tile"))
    for _ in range(4):
        thumbs.slide(20)
    thumbs.lift()
    assert typed(ben) == "" and not ben.reads(".key.crossed")


def test_a_mouse_a_keyboard_and_a_screen_reader_still_press_a_key_once(ben):
    key = ben.page.locator(".key[value='a']")
    key.dispatch_event("click")
    key.click()
    Thumbs(ben).roll("b", "c")
    key.press("Enter")
    assert typed(ben) == "AABCA"


SEND = """([selector, type, options]) => document.querySelector(selector).dispatchEvent(
    new PointerEvent(type, {bubbles: true, isPrimary: true, pointerType: "touch", ...options}))"""
FINGER = {"width": 20, "height": 20}


def send(phone, selector, *types, **options):
    for kind in types:
        phone.page.evaluate(SEND, [selector, kind, options])


def test_a_click_that_comes_long_after_its_touch_types_nothing_more(ben):
    send(ben, ".key[value='a']", "pointerdown", "pointerup", **FINGER)
    ben.page.wait_for_timeout(350)  # The delay is the input.
    send(ben, ".key[value='a']", "click")
    assert typed(ben) == "A"


def test_a_screen_readers_pointer_types_only_what_it_clicks(ben):
    send(ben, ".key[value='q']", "pointerdown", "pointerup", width=0, height=0)
    send(ben, ".key[value='m']", "click")
    assert typed(ben) == "M"


def test_a_tap_that_only_stops_a_scroll_marks_nothing(ben):
    ben.guess("horse")
    ben.sees("HORSE (H O R S E)")
    send(ben, ".column:first-child li .tile", "pointerdown", "pointerup", **FINGER)  # No click.
    assert typed(ben) == "" and not ben.reads(".key.crossed")


def test_the_next_word_can_be_typed_while_a_guess_is_on_its_way(ben):
    ben.page.evaluate("""() => { const real = fetch; const open = new Promise(r => window.go = r);
        window.fetch = (...given) => open.then(() => real(...given)) }""")
    Thumbs(ben).peck(*"power", "Enter", *"title")
    ben.page.evaluate("go()")
    ben.sees("POWER (P O W E R)")
    ben.page.locator(".draft .word", has_text="TITLE").wait_for()


def test_a_word_entered_on_their_turn_outlasts_a_reload(ben):
    ben.guess("horse")
    ben.sees("HORSE (H O R S E)")
    Thumbs(ben).peck(*"title", "Enter")
    ben.sees("isn't your turn")
    ben.page.reload()
    ben.page.locator(".draft .word", has_text="TITLE").wait_for()
