import pytest

from verifier.language.filler import is_filler


@pytest.mark.parametrize(
    "text",
    [
        "Lorem ipsum",
        "Dolor sit",
        "Dogs: Ut enim ad minim veniam, quis nostrud exercitation.",
        "asdf qwerty",
        "sdkjfh lkjsdf jkhsdfk",
        "aaaaaaa",
        "test test test",
        "buy now buy now buy now buy now",
        "内容内容内容内容",
        "Item 1",
        "Sample text 2",
        "Product B",
        "Item 1 $10.00 Item 2 $20.00",
        "This is a description of product 3.",
        "Placeholder title",
        "商品1",
    ],
)
def test_filler(text):
    assert is_filler(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "$1,000,000.00",
        "3 items",
        "Item 20417",
        "Room 12",
        "Lesson 1",
        "Product name",
        "Sample",
        "Property",
        "Magna Carta",
        "Bora Bora",
        "HTML, CSS and HTTPS",
        "Mon 12 km Tue 14 km Wed 9 km Thu 11 km",
        "Ce qui est dit est dit, et non promis.",
        "Printers have used lorem ipsum since the sixteenth century.",
        "库存管理与采购订单",
    ],
)
def test_content(text):
    assert not is_filler(text)
