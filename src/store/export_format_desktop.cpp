// SQLite is linked in.
#include "store/exchange.hpp"

namespace ttt {

Fetch fetch_export_format() {
    return Fetch::done;
}

} // namespace ttt
