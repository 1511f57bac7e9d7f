// Goes from one staging to the next.
#include "shell/backstage.hpp"

namespace ttt {
namespace {

constexpr Seconds change_time{0.5};
constexpr Seconds lighting_time{0.25};

} // namespace

Backstage::Backstage(Level host, Timeline& timeline)
    : timeline_(timeline), host_(host), before_(host) {}

void Backstage::follow(Level host, const Staging& staging) {
    const Seconds now = timeline_.now();
    if (now == Seconds::zero()) {
        before_ = host;
        change_ = timeline_.animate(change_time, -change_time / 2);
    } else if (host != host_ && change_.progress(now) >= 0.5F) {
        // Ridges that are still rising turn round where they are.
        before_ = host_;
        change_ = timeline_.animate(change_time, -change_time * (1 - change_.progress(now)));
    }
    if (now > Seconds::zero() && staging.is_lit != staging_.is_lit) {
        light_before_ = light_at(now);
        lighting_ = timeline_.animate(lighting_time);
    }
    host_ = host;
    staging_ = staging;
}

float Backstage::light_at(Seconds now) const {
    return std::lerp(light_before_, staging_.is_lit ? 1.0F : 0.0F, lighting_.eased(now));
}

void Backstage::draw(Canvas& canvas) const {
    const Seconds now = canvas.now();
    if (const std::optional<Hour> hour = canvas.palette().stages) {
        draw_stage(canvas,
                   {host_, before_, change_.progress(now), light_at(now),
                    staging_.rays ? staging_.rays->eased(now) : 0},
                   *hour);
    } else {
        draw_plain_page(canvas);
    }
}

} // namespace ttt
