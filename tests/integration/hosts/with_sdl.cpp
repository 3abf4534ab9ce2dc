// SDL's default context is of the compatibility profile.

#include "engine.hpp"

#include <SDL2/SDL.h>

int main() {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window* window = SDL_CreateWindow("host", 0, 0, 64, 64, SDL_WINDOW_OPENGL);
    SDL_GLContext context = SDL_GL_CreateContext(window);
    const int status = host::drawAndJudge(SDL_GL_GetProcAddress);
    SDL_GL_DeleteContext(context);
    SDL_Quit();
    return status;
}
