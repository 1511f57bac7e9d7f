// The least that an SDL2 and OpenGL game can do: a window with two colours, which any key swaps.
#include <SDL.h>
#include <epoxy/gl.h>

#include <initializer_list>

int main(int /*argc*/, char** /*argv*/) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_Window* window = SDL_CreateWindow("floor", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          1280, 800, SDL_WINDOW_OPENGL);
    if (SDL_GL_CreateContext(window) == nullptr) {
        return 1;
    }
    glEnable(GL_SCISSOR_TEST);
    bool swapped = false;
    for (SDL_Event event{}; event.type != SDL_QUIT; SDL_WaitEvent(&event)) {
        swapped = swapped != (event.type == SDL_KEYDOWN);
        if (event.type == SDL_FIRSTEVENT || event.type == SDL_KEYDOWN ||
            (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_EXPOSED)) {
            for (const bool right : {false, true}) {
                glScissor(right ? 640 : 0, 0, 640, 800);
                glClearColor(right == swapped ? 1.0F : 0.2F, 0.5F, 0.5F, 1);
                glClear(GL_COLOR_BUFFER_BIT);
            }
            SDL_GL_SwapWindow(window);
        }
    }
    SDL_Quit();
    return 0;
}
