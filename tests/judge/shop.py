"""A small shop and its usual steps, each of which takes the lines of the page that it ends on."""

from tests.judge.build import OURS, did, page

LAMP = "* Desk lamp | Lighting | $24.00 [Edit] [Delete]"
CHAIR = "* Oak chair | Seating | $85.50 [Edit] [Delete]"
STOOL = "* Bar stool | Seating | $41.25 [Edit] [Delete]"
NEW = f"* {OURS} | Lighting | $6.00 [Edit] [Delete]"
RENAMED = CHAIR.replace("Oak chair", OURS)
ALL = (LAMP, CHAIR, STOOL)
SHOP = page(*ALL)
SETTINGS = page("Choose how the shop looks.", name="Settings")


def add(*lines, before=SHOP, **rest):
    return did("create product", before, page(*lines), typed={"Name": OURS, "Price": "6"}, **rest)


def rename(*lines, **rest):
    typed, was = {"Name": OURS}, {"Name": "Oak chair"}
    return did("edit product", SHOP, page(*lines), on="Oak chair", typed=typed, was=was, **rest)


def delete(*lines, **rest):
    return did("delete product", SHOP, page(*lines), on="Oak chair", **rest)


def search(word, *lines, before=SHOP):
    return did("search product", before, page(*lines), typed={"Search": word}, control="Search")


def narrow(option, *lines, before=SHOP):
    options = ["All", "Lighting", "Seating"]
    return did("filter product", before, page(*lines), typed={"Category": option}, options=options, control="Category")


def sort(order, *lines):
    return did("sort product", SHOP, page(*lines), typed={"Sort by": order})
