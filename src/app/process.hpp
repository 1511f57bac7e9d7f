// How the process meets signals.
#pragma once

namespace ttt {

/// Makes a write to a closed pipe, or beyond the file size limit, fail like any other instead of
/// ending the process.
void survive_failed_writes();

} // namespace ttt
