// The words beside the board of a puzzle or a lesson.
#pragma once

#include "rules/mark.hpp"
#include "shell/face.hpp"

namespace ttt {

struct ExerciseCard {
    Message place;
    bool is_ticked;
    Message title;
    Colour title_colour;
    Message words;
    Passage note;
    Colour note_colour;
    Mark learner;
    Message learner_label;
    /// The teacher's.
    Mood mood;
};

void draw_exercise_card(Canvas& canvas, const Rect& rect, const ExerciseCard& card);

} // namespace ttt
