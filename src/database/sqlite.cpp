// Turns SQLite's handles into objects, and its errors into exceptions.
#include "database/sqlite.hpp"

#include <sqlite3.h>
#include <system_error>

namespace ttt::sql {
namespace {

constexpr int read_write = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
/// Short, because a save that meets a lock is tried again, and quitting must not take a second.
constexpr int lock_patience_ms = 100;

std::string utf8(const std::filesystem::path& file) {
    const std::u8string name = file.u8string();
    return {name.begin(), name.end()};
}

/// SQLite has only "disk I/O error" and "unable to open" for whatever the system refuses.
std::string cause_of(sqlite3* connection) {
    const int code = sqlite3_errcode(connection);
    int system_code = sqlite3_system_errno(connection);
    if (system_code == 0) {
        sqlite3_file_control(connection, "main", SQLITE_FCNTL_LAST_ERRNO, &system_code);
    }
    return (code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && system_code != 0
               ? std::system_category().message(system_code)
               : sqlite3_errmsg(connection);
}

} // namespace

Error::Error(sqlite3* connection) : Error(cause_of(connection), sqlite3_errcode(connection)) {}

Error Error::damage() {
    return {sqlite3_errstr(SQLITE_CORRUPT), SQLITE_CORRUPT};
}

bool Error::means_damage() const {
    return code_ == SQLITE_CORRUPT || code_ == SQLITE_NOTADB;
}

bool Error::means_no_database() const {
    return code_ == SQLITE_NOTADB;
}

bool Error::means_busy() const {
    return code_ == SQLITE_BUSY;
}

Statement::Statement(sqlite3* connection, std::string_view text)
    : handle_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* statement = nullptr;
    const int size = static_cast<int>(text.size());
    if (sqlite3_prepare_v2(connection, text.data(), size, &statement, nullptr) != SQLITE_OK) {
        throw Error(connection);
    }
    handle_.reset(statement);
}

bool Statement::step() {
    const int code = sqlite3_step(handle_.get());
    check(code == SQLITE_ROW || code == SQLITE_DONE ? SQLITE_OK : code);
    return code == SQLITE_ROW;
}

Statement& Statement::reset() {
    sqlite3_reset(handle_.get());
    bound_ = 0;
    return *this;
}

int Statement::columns() const {
    return sqlite3_column_count(handle_.get());
}

std::optional<std::int64_t> Statement::number(int column) const {
    if (sqlite3_column_type(handle_.get(), column) != SQLITE_INTEGER) {
        return std::nullopt;
    }
    return sqlite3_column_int64(handle_.get(), column);
}

std::string_view Statement::text(int column) const {
    const auto* letters = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
    return {letters, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

void Statement::bind(std::optional<std::int64_t> number) {
    ++bound_;
    check(number ? sqlite3_bind_int64(handle_.get(), bound_, *number)
                 : sqlite3_bind_null(handle_.get(), bound_));
}

void Statement::bind(std::string_view text) {
    check(sqlite3_bind_text(handle_.get(), ++bound_, text.empty() ? "" : text.data(),
                            static_cast<int>(text.size()), SQLITE_TRANSIENT));
}

void Statement::check(int code) const {
    if (code != SQLITE_OK) {
        throw Error(sqlite3_db_handle(handle_.get()));
    }
}

Connection::Connection(const std::string& name, int flags) : handle_(nullptr, sqlite3_close) {
    sqlite3* connection = nullptr;
    // One thread at a time uses a connection, so SQLite's own locking would only cost time.
    const int code =
        sqlite3_open_v2(name.c_str(), &connection, flags | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_.reset(connection);
    if (code != SQLITE_OK) {
        throw Error(connection);
    }
    sqlite3_busy_timeout(connection, lock_patience_ms);
}

Connection::Connection(const std::filesystem::path& file) : Connection(utf8(file), read_write) {}

Connection Connection::in_memory() {
    return {":memory:", read_write};
}

void Connection::run(const std::string& statements) {
    if (sqlite3_exec(handle_.get(), statements.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
        throw Error(handle_.get());
    }
}

std::int64_t Connection::number(std::string_view query) {
    Statement statement = prepare(query);
    return statement.step() ? statement.number(0).value_or(0) : 0;
}

void Connection::check_size(const std::filesystem::path& file) {
    // SQLite fills a page that was cut short with zeros, and says nothing.
    if (file_size(file) % static_cast<std::uintmax_t>(number("PRAGMA page_size")) != 0) {
        throw Error::damage();
    }
}

void Connection::check_integrity() {
    // The 1 stops it at the first fault.
    Statement report = prepare("PRAGMA integrity_check(1)");
    if (!report.step() || report.text(0) != "ok") {
        throw Error::damage();
    }
}

std::string Connection::bytes() const {
    sqlite3_int64 size = 0;
    const std::unique_ptr<void, void (*)(void*)> copy(
        sqlite3_serialize(handle_.get(), "main", &size, 0), sqlite3_free);
    if (!copy) {
        throw Error(handle_.get());
    }
    return {static_cast<const char*>(copy.get()), static_cast<std::size_t>(size)};
}

void Connection::load(std::string_view bytes) {
    auto* copy = static_cast<unsigned char*>(sqlite3_malloc64(bytes.size()));
    const auto size = static_cast<sqlite3_int64>(
        copy == nullptr ? 0 : bytes.copy(reinterpret_cast<char*>(copy), bytes.size()));
    if (sqlite3_deserialize(handle_.get(), "main", copy, size, size,
                            SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE) !=
        SQLITE_OK) {
        throw Error(handle_.get());
    }
}

void Connection::roll_back() {
    // Fails harmlessly if SQLite has already rolled back by itself.
    sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

} // namespace ttt::sql
