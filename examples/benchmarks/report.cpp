#include "benchmarks/report.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <iomanip>
#include <iostream>

namespace bench {

void Report::table(const std::string& title, const std::vector<std::string>& columns) {
    tables_.push_back({title, columns, {}});
    std::cout << '\n' << title << '\n';
    print({columns.begin(), columns.end()});
}

void Report::row(const std::vector<Value>& values) {
    tables_.back().rows.push_back(values);
    print(values);
}

void Report::print(const std::vector<Value>& values) const {
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto heading = static_cast<int>(tables_.back().columns.at(i).size());
        std::cout << (i == 0 ? std::left : std::right)
                  << std::setw(std::max(heading + 2, i == 0 ? 26 : 10));
        if (const double* number = std::get_if<double>(&values[i])) {
            const bool whole = *number >= 100 || *number == std::floor(*number);
            std::cout << std::fixed
                      << std::setprecision(whole         ? 0
                                           : *number < 1 ? 3
                                                         : 2)
                      << *number;
        } else {
            std::cout << std::get<std::string>(values[i]);
        }
    }
    std::cout << std::endl;
}

std::string Report::json(const std::string& renderer) const {
    nlohmann::ordered_json document{{"renderer", renderer}};
    for (const Table& table : tables_) {
        for (const std::vector<Value>& values : table.rows) {
            nlohmann::ordered_json& row = document[table.title].emplace_back();
            for (std::size_t i = 0; i < values.size(); ++i) {
                std::visit([&](const auto& value) { row[table.columns[i]] = value; }, values[i]);
            }
        }
    }
    return document.dump(1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace bench
