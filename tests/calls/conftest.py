import pytest

from tests.calls.harness import Table


@pytest.fixture
def new_table(tmp_path):
    tables = []

    def new(**limits):
        tables.append(Table(tmp_path / f"table-{len(tables)}", **limits))
        return tables[-1]

    yield new
    for table in tables:
        table.store.close()


@pytest.fixture
def table(new_table):
    return new_table()
