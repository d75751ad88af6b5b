#include "core/table.h"

#include <gtest/gtest.h>

namespace sabot::core {
namespace {

Bytes bytes_of(const Table& table) {
    Bytes bytes;
    table.append_to(bytes);
    return bytes;
}

Table table_in(const Bytes& bytes) {
    ByteReader reader(bytes);
    return Table::read_from(reader);
}

Bytes listed(std::initializer_list<int> numbers) {
    Bytes bytes;
    for (const int number : numbers) bytes.push_back(static_cast<std::byte>(number));
    return bytes;
}

TEST(Table, IsEncodedAsTheManualSays) {
    Table table("T");
    for (int row = 0; row < 4; ++row) {
        table.add_row().put("a", -1);
        if (row > 0) table.put("b", "xy");
    }
    // clang-format off
    EXPECT_EQ(bytes_of(table), listed({1, 'T', 4, 2,
                                       1, 'a', 0, 4,   4, 1,  4, 1,  4, 1,  4, 1,
                                       1, 'b', 3, 2,   0,  7, 3, 'x', 'y'}));
    // clang-format on
}

TEST(Table, TellsAnAbsentCellFromAnEmptyOne) {
    Table written("T");
    written.add_row().put("id", UINT64_MAX);
    written.put("text", "");
    written.put("list", std::vector<Vector3>());
    written.add_row().put("id", 0);
    written.add_row().put("list", std::vector<Vector3>{{1, 2, 3}, {4, 5, 6}});
    written.put("id", 7);

    const Table table = table_in(bytes_of(written));
    EXPECT_EQ(table[0].get<std::uint64_t>("id"), UINT64_MAX);
    EXPECT_EQ(table[0].find<std::string>("text"), "");
    EXPECT_TRUE(table[0].get<std::vector<Vector3>>("list").empty());
    EXPECT_FALSE(table[1].find<std::string>("text"));
    EXPECT_FALSE(table[1].find<std::vector<Vector3>>("list"));
    EXPECT_FALSE(table[2].find<float>("unknown"));
    EXPECT_EQ(table[2].get<std::vector<Vector3>>("list").at(1), (Vector3{4, 5, 6}));
}

TEST(Table, RefusesACellOfAnotherTypeByName) {
    Table table("Door");
    table.add_row().put("count", 300);
    table.put("place", Vector3{1, std::numeric_limits<float>::quiet_NaN(), 3});
    const Row row = table[0];
    EXPECT_THROW(row.get<std::uint8_t>("count"), InvalidValueError);
    EXPECT_THROW(row.get<bool>("count"), InvalidValueError);
    EXPECT_THROW(row.get<float>("count"), InvalidValueError);
    EXPECT_THROW(row.find<float>("place"), InvalidValueError);
    EXPECT_THROW(row.find<Quaternion>("place"), InvalidValueError);
    try {
        row.get<Vector3>("place");
        FAIL();
    } catch (const InvalidValueError& error) {
        EXPECT_STREQ(error.what(), "The snapshot is inconsistent in Door.place, row 0.");
    }
}

TEST(Table, RefusesFewBytesThatStandForMuch) {
    // Five rows in one run of the first column.
    EXPECT_THROW(table_in(listed({1, 'T', 5, 1, 1, 'a', 0, 1, 5, 5, 0})), InvalidValueError);

    Bytes long_repeat = listed({1, 'T', 2, 2, 1, 'a', 0, 2, 0, 0, 1, 'b', 3, 1});
    append_integer(long_repeat, 2 * 101 + 1);
    append_integer(long_repeat, 2);
    long_repeat.resize(long_repeat.size() + 100);
    EXPECT_THROW(table_in(long_repeat), InvalidValueError);
}

}  // namespace
}  // namespace sabot::core
