#pragma once

#include <string>
#include <variant>
#include <vector>

namespace bench {

/// Tables that are printed row by row, and kept for JSON.
class Report {
public:
    using Value = std::variant<std::string, double>;

    /// Starts a table.
    void table(const std::string& title, const std::vector<std::string>& columns);

    /// A value for each column of the last table.
    void row(const std::vector<Value>& values);

    /// An object with an array of rows for each title, and the driver's name.
    [[nodiscard]] std::string json(const std::string& renderer) const;

private:
    struct Table {
        std::string title;
        std::vector<std::string> columns;
        std::vector<std::vector<Value>> rows;
    };

    void print(const std::vector<Value>& values) const;

    std::vector<Table> tables_;
};

} // namespace bench
