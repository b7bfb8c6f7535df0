import pytest

from shiproom.people import matching, names
from shiproom.store.records import Player


def listed(*typed):
    return [Player(number, "ROOM", name, name, 0) for number, name in enumerate(typed, start=1)]


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Nia O'Hale", "Nia O’Hale"),
        ("Nia O'Hale", "nia ohale"),
        ("Nia O'Hale", "Nia OʼHale"),
        ("Inés Gaßner", "INES GASSNER"),
        ("Ine\u0301s Roy", "Inés Roy"),
        ("Michał Søby", "Michal Soby"),
        ("Işık Çam", "ISIK CAM"),
        ("Đặng Thị Hoa", "dang thi hoa"),
        ("Anne-Lise St. Pol", "anne lise st pol"),
        ("Алёна Рыбак", "алена рыбак"),
        ("Ελένη Βάλη", "ΕΛΕΝΗ ΒΑΛΗ"),
        ("林 小雨", "林小雨"),
        ("🦊", "🦊"),
    ],
)
def test_a_name_fits_whatever_its_case_accents_and_punctuation(name, typed):
    assert [one.name for one in matching.fitting(typed, listed("Bo Tarn", "🐸", name))] == [name]


@pytest.mark.parametrize(
    ("name", "typed"), [("林雨", "林宇"), ("किरण", "करण"), ("Team 1", "Team 2")]
)
def test_other_letters_or_vowels_make_another_name(name, typed):
    assert matching.fitting(typed, listed(name)) == []


def test_accents_count_where_they_tell_two_people_apart():
    people = listed("René Vos", "Rene Vos")
    assert matching.fitting("rené vos", people) == people[:1]
    assert matching.fitting("Rène Vos", people) == people


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Katrin Müller", "Katrin Mueller"),
        ("Katrin Müller", "Katirn Müller"),
        ("Katrin Müller", "Müller, Katrin"),
        ("Katrin Müller", "Katrin"),
        ("Katrin Müller", "Katrin M."),
        ("Katrin Müller", "Kat Müller"),
        ("Katrin Müller", "Katrin Ida Müller"),
        ("Iria Solé Prat", "Iria Sole"),
        ("林雨", "Yu Lin"),
        ("Иван Рыбак", "Ivan Rybak"),
    ],
)
def test_a_near_miss_is_found(name, typed):
    assert [one.name for one in matching.near(typed, listed("Bo Tarn", name))] == [name]


@pytest.mark.parametrize("typed", ["K", "K M", "Kat", "Katrin Berg", "Student 12", "!", "🦊"])
def test_a_letter_or_another_name_shows_nobody_of_the_roster(typed):
    assert matching.near(typed, listed("Katrin Müller", "Student 11")) == []


def test_a_long_name_gets_a_short_label_of_its_own():
    name = "Maria da Conceição Albuquerque de Vasconcelos Pires"
    label = names.distinct_label(name, [])
    assert len(label) <= names.LONGEST and label.endswith("…") and name.startswith(label[:-1])
    assert names.distinct_label(f"{name} Neto", [label]) == f"{label} (2)"
