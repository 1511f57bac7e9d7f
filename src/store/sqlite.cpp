#include "store/sqlite.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

namespace ttt::sql {
namespace {

constexpr int read_write = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
/// Another copy of the game holds the lock for far less; and quitting must not take a second.
constexpr int lock_patience_ms = 300;

std::string utf8(const std::filesystem::path& file) {
    const std::u8string name = file.u8string();
    return {name.begin(), name.end()};
}

} // namespace

Error::Error(sqlite3* connection)
    : std::runtime_error(sqlite3_errmsg(connection)), code_(sqlite3_errcode(connection)) {}

bool Error::means_damage() const {
    return code_ == SQLITE_CORRUPT || code_ == SQLITE_NOTADB || code_ == SQLITE_ERROR;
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
    check(sqlite3_bind_text(handle_.get(), ++bound_, text.data(), static_cast<int>(text.size()),
                            SQLITE_TRANSIENT));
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

Connection Connection::copy_of(const std::filesystem::path& file) {
    std::string uri = "file:";
    for (const char letter : utf8(file)) {
        uri += fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
    const Connection source(uri + "?immutable=1", SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
    Connection copy = in_memory();
    sqlite3_backup* backup =
        sqlite3_backup_init(copy.handle_.get(), "main", source.handle_.get(), "main");
    if (backup != nullptr) {
        sqlite3_backup_step(backup, -1);
    }
    if (backup == nullptr || sqlite3_backup_finish(backup) != SQLITE_OK) {
        throw Error(copy.handle_.get());
    }
    return copy;
}

void Connection::run(const char* statements) {
    if (sqlite3_exec(handle_.get(), statements, nullptr, nullptr, nullptr) != SQLITE_OK) {
        throw Error(handle_.get());
    }
}

std::int64_t Connection::last_row() const {
    return sqlite3_last_insert_rowid(handle_.get());
}

int Connection::rows_changed() const {
    return sqlite3_changes(handle_.get());
}

void Connection::roll_back() {
    // Fails harmlessly if SQLite has already rolled back by itself.
    sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

} // namespace ttt::sql
