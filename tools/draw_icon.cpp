// draw_icon SVG PIXELS PNG: a build step that makes the icons for the desktop.
#include <SDL.h>
#include <SDL_image.h>

#include <cstdio>

int main(int argc, char** argv) {
    if (argc != 4) {
        std::fputs("usage: draw_icon SVG PIXELS PNG\n", stderr);
        return 2;
    }
    const int pixels = SDL_atoi(argv[2]);
    SDL_RWops* source = SDL_RWFromFile(argv[1], "rb");
    SDL_Surface* icon = source == nullptr ? nullptr : IMG_LoadSizedSVG_RW(source, pixels, pixels);
    if (icon == nullptr || IMG_SavePNG(icon, argv[3]) != 0) {
        std::fprintf(stderr, "draw_icon: %s\n", SDL_GetError());
        return 1;
    }
    SDL_FreeSurface(icon);
    SDL_RWclose(source);
    IMG_Quit();
    SDL_Quit();
    return 0;
}
