// Declares the card.
#include "scenes/records/rating_card.hpp"

#include "art/rating_graph.hpp"
#include "shell/pictures.hpp"
#include "text/names.hpp"

namespace ttt {

View rating_card(const Rating& rating, Act play) {
    const Colour fill = colours().tile.faded(0.6F);
    if (rating.history().empty()) {
        return on_card(column({soft_text(tr("Finish a game against a rival without help, and you "
                                            "get a rating."),
                                         type::small)}),
                       fill);
    }
    const Level rival = rating.even_match();
    const View figure = text_lines({
        text(tr("Rating {number}").with("number", rating.history().back()), type::button),
        soft_text(rating.is_provisional() ? tr("A first guess") : Sentence{}, type::small),
    });
    const View label =
        text(tr("Even match: {name}").with("name", names::rivals[rival]), type::note);
    const View match =
        button("even-match", row({face_picture({rival}).size(36), label}).gap(8), std::move(play));
    const View graph = drawing(
        [&rating](Canvas& canvas, const Rect& area) { draw_ratings(canvas, area, rating); });
    return on_card(
        column({flow({figure, match.padding(12, 2).roomy(0)}), graph.height(96).roomy(130)})
            .gap(space::hair),
        fill);
}

} // namespace ttt
