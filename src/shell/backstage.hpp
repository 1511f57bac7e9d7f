// Which stage is behind the scenes, how it is lit, and whether it moves.
#pragma once

#include "art/scenery.hpp"

namespace ttt {

/// What a scene asks of the stage.
struct Staging {
    /// With none, the stage stays that of the scene beneath, or else that of the last rival.
    std::optional<Level> host{};
    /// Only for a scene whose text is all on plates, or high in the sky.
    bool is_lit = false;
    std::optional<Tween> rays{};
};

class Backstage {
public:
    /// The ridges rise after the first frame, which then does not wait for their pictures.
    Backstage(Level host, Timeline& timeline);

    void follow(Level host, const Staging& staging);
    void draw(Canvas& canvas) const;

private:
    float light_at(Seconds now) const;

    Timeline& timeline_;
    Staging staging_;
    Level host_;
    Level before_;
    Tween change_;
    float light_before_ = 1;
    Tween lighting_;
};

} // namespace ttt
