"""The page in a browser, worked as a person would: by taps, which are counted."""

from calcio_zona import (
    Book,
    Contrast,
    Cross,
    Done,
    Draw,
    End,
    Move,
    Pass,
    Place,
    Play,
    Roll,
    Shoot,
    Sub,
    Taker,
)

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

_BEFORE_THE_PAGE = 'localStorage.pace = "quick";'
# The page ignores a tap that comes too soon after another. So that no test has to wait, each press
# moves the events' clock on by `pause`. With a pause of 0 that clock stands still.
_COUNTING = """
    Object.assign(window, {clicks: 0, pause: 2000, paused: 0});
    const {get} = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    const later = function () { return (pause && get.call(this)) + paused; };
    Object.defineProperty(Event.prototype, "timeStamp", {get: later});
    addEventListener("pointerdown", () => (paused += pause), true);
    addEventListener("click", () => clicks++, true);
    addEventListener("touchend", (event) => event.defaultPrevented && clicks++);
"""
MIDDLE = """selector => {
    const node = document.querySelector(selector);
    if (!node || document.querySelector("[aria-busy]")) return null;
    (node.closest(".board-box") ?? node).scrollIntoView({block: "nearest", inline: "nearest"});
    const box = node.getBoundingClientRect();
    const middle = [box.x + box.width / 2, box.y + box.height / 2];
    return node.contains(document.elementFromPoint(...middle)) && middle;
}"""
_IS_OUT_OF_SIGHT = f"""selector =>
    !!document.querySelector(".zoomed") && !({MIDDLE})(selector)"""


class Page:
    def __init__(self, context, url):
        self.context, self.tab, self.faults, self.taps = context, context.new_page(), [], 0
        self.tab.emulate_media(reduced_motion="reduce")
        self.tab.set_default_timeout(20_000)
        self.tab.add_init_script(_BEFORE_THE_PAGE)
        self.tab.add_init_script(_COUNTING)
        self.tab.on("pageerror", lambda error: self.faults.append(str(error)))
        self.tab.on("console", lambda said: "Policy" in said.text and self.faults.append(said.text))
        self.tab.goto(url)
        self.tab.wait_for_selector("main > *")
        self.touch = self.tab.evaluate("navigator.maxTouchPoints > 0")

    def until(self, function, argument=None):
        """Wait for a function in the page to give something true, and return it."""
        poll = f"""async argument => {{
            for (const end = Date.now() + 20000; Date.now() < end; ) {{
                const value = ({function})(argument);
                if (value) return value;
                await new Promise(resolve => setTimeout(resolve, 5));
            }}
            throw new Error(`still waiting for ${{argument}}: ${{document.body.innerText}}`);
        }}"""
        return self.tab.evaluate(poll, argument)

    def middle(self, selector):
        """Of something that nothing covers, once the page is not waiting for an answer."""
        return self.until(MIDDLE, selector)

    def tap(self, selector):
        self.tap_at(*self.middle(selector))

    def tap_at(self, x, y):
        (self.tab.touchscreen.tap if self.touch else self.tab.mouse.click)(x, y)
        self.until("() => clicks > 0 && !(clicks = 0)")  # a touch becomes a click a little later
        self.taps += 1

    def square(self, *squares):
        """Zoom out to a square that is out of sight, and tap it again if the page asks."""
        for square in squares:
            cell = f'[data-square="{square}"]'
            self.idle()
            if self.tab.evaluate(_IS_OUT_OF_SIGHT, cell):
                self.tap(".zoom-strip button")
            self.tap(cell)
            if self.has(".zoom-strip:not([hidden]) strong"):
                self.tap(cell)

    def press(self, label):
        self.idle()
        button = self.tab.get_by_role("button", name=label).first
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        self.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def choose(self, words, within=".panel"):
        self.tap(f'{within} [data-words="{words}"]')

    def roll(self, *faces):
        for die, face in enumerate(faces):
            self.tap(f'[data-die="{die}"][data-face="{face}"]')

    def idle(self):
        self.until("() => !document.querySelector('[aria-busy]')")

    def has(self, selector):
        self.idle()
        return self.tab.evaluate("selector => !!document.querySelector(selector)", selector)

    def text(self, selector):
        self.idle()
        return self.tab.locator(selector).first.inner_text()

    def shows(self, selector, text=""):
        """Wait until it does."""
        return self.until(
            "([selector, text]) => [...document.querySelectorAll(selector)]"
            ".some(node => node.textContent.includes(text))",
            [selector, text],
        )

    def marked(self, kind):
        cells = f'.cell[data-marks~="{kind}"]'
        return set(self.tab.eval_on_selector_all(cells, "all => all.map(c => c.dataset.square)"))

    def make(self, entry, state):
        """Make an entry by taps alone. `state` is where it is made."""
        side = entry.side
        match entry.act:
            case Roll(faces=faces, sign=sign):
                self.go_on_to(f'.pad[data-words="{side} roll"]')
                self.roll(*faces, *[sign] * bool(sign))
            case Move(source, target) | Place(source, target):
                self.square(source, target)
                if self.has(anyway := f'.panel [data-words="{side} place {source} {target}"]'):
                    self.tap(anyway)  # the other side gives up its free moves
            case Shoot(target):
                self.square(state.ball, target)
            case Contrast(square):
                self.square(square, state.ball)
            case Pass(target) | Cross(target) as kick:
                self.square(state.ball)
                if self.has(mode := f'[data-kind="{type(kick).__name__.lower()}"]'):
                    self.tap(mode)
                self.square(target)
            case Taker(square):
                self.square(square)
                if self.has(his := f'[data-words="{side} taker {square}"]'):
                    self.tap(his)
            case Draw(deck):
                self.go_on_to(f'.card[data-words="draw {deck}"]')
                self.choose(f"draw {deck}", ".cards")
                self.choose(f"{side} draw {deck}")
            case Play(card, square):
                self.tap(f'.card[data-words="{card}"][data-lit="true"]')
                if self.has(whose := f'.panel [data-words^="{side} play"]'):
                    self.tap(whose)
                self.square(*[square] * (square is not None))
            case Sub(square, mark, pay):
                self.choose("sub", ".cards")
                self.square(square)
                self.choose(f"{mark} pay" if pay else mark)
                for card in pay:
                    self.tap(f'.panel [data-words="{card}"][aria-pressed="false"]')
            case Book(square):
                self.tap(".bar > button")
                self.choose("ref book", "dialog")
                self.square(square)
            case End():
                self.choose(f"{side} end", ".actions")
            case Done():
                self.tap('.actions [data-words$=" done"]')
        self.idle()

    def go_on_to(self, selector):
        """Past free moves that nobody wants."""
        while not self.has(selector):
            self.tap('.actions [data-words$=" done"]')
