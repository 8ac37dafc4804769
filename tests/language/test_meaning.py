import pytest

from verifier.language.meaning import load_meaning
from verifier.settings import Settings

SHOP = "I want an online shop for tea, with a product list, a cart and a checkout. Customers can see their past orders."
CAT = "Milo, tabby cat, 2 years, available"
TEA = "Earl Grey 100 g $8.50 Add to cart"
PRIVACY = "We collect your email address and never share it with third parties."
SLOGAN = "Everything that you need in one calm place, ready whenever you are."


@pytest.mark.parametrize(("topic", "passage"), [("pet", CAT), (SHOP, TEA), ("privacy policy", PRIVACY)])
def test_a_passage_is_about_its_own_topic_alone(topic, passage):
    about = load_meaning(Settings().home).aboutness
    assert 0.5 <= about(topic, passage) <= 1
    assert all(0 <= about(topic, other) < 0.5 for other in {CAT, TEA, PRIVACY, SLOGAN} - {passage})


@pytest.mark.parametrize("text", ["", "42", "Product 1", "tea tea tea tea", "Tea: lorem ipsum dolor sit amet"])
def test_filler_is_about_nothing(text):
    assert load_meaning(Settings().home).aboutness(SHOP, text) == 0


def test_a_rival_topic_takes_only_what_is_about_it():
    about = load_meaning(Settings().home).aboutness
    assert about("online shop", TEA, rather_than="pet") == about("online shop", TEA)
    assert about("animal", CAT, rather_than="cat") < 0.5 <= about("animal", CAT)
