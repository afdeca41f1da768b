from bench.against import median_interval
from bench.table import Table


def test_no_two_players_of_any_table_share_a_name():
    names = [phone.name for number in range(3000) for phone in Table(number).phones]

    assert len(set(names)) == len(names)


def test_the_interval_of_a_median_has_the_ranks_of_the_sign_test():
    assert median_interval(range(1, 7)) == (1, 6)
    assert median_interval(range(1, 21)) == (6, 15)
    assert median_interval(range(100, 0, -1)) == (40, 61)
