// The little of SQLite that the game uses, with owned handles and errors as exceptions.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace ttt::sql {

class Error : public std::runtime_error {
public:
    explicit Error(sqlite3* connection);
    /// For damage that SQLite did not raise an error for.
    static Error damage();

    /// The file is corrupt, or not a database. Nothing else is reason to replace it.
    bool means_damage() const;
    bool means_no_database() const;
    bool means_busy() const;

private:
    Error(const std::string& cause, int code) : std::runtime_error(cause), code_(code) {}

    int code_;
};

class Statement {
public:
    Statement(sqlite3* connection, std::string_view text);

    /// Binds the parameters in order.
    template <class... Values>
    Statement& with(const Values&... values) {
        (bind(values), ...);
        return *this;
    }

    /// Whether there is another row.
    bool step();
    /// To run it again, with new parameters.
    Statement& reset();

    int columns() const;
    /// Nothing for a column of any other type.
    std::optional<std::int64_t> number(int column) const;
    std::string_view text(int column) const;

private:
    void bind(std::optional<std::int64_t> number);
    void bind(std::string_view text);
    void check(int code) const;

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
    int bound_ = 0;
};

class Connection {
public:
    explicit Connection(const std::filesystem::path& file);
    static Connection in_memory();

    Statement prepare(std::string_view text) { return {handle_.get(), text}; }
    void run(const std::string& statements);
    /// The first value that the query gives, or zero.
    std::int64_t number(std::string_view query);

    /// Both throw an Error that means damage. The second reads the whole file.
    void check_size(const std::filesystem::path& file);
    void check_integrity();

    /// The database as a file would hold it, and the other way round for one in memory.
    std::string bytes() const;
    void load(std::string_view bytes);

    template <class Work>
    void transaction(Work work) {
        run("BEGIN IMMEDIATE");
        try {
            work();
            run("COMMIT");
        } catch (const Error&) {
            roll_back();
            throw;
        }
    }

private:
    Connection(const std::string& name, int flags);
    void roll_back();

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

} // namespace ttt::sql
