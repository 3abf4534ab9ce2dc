// The headers after Xlib's, whose macros take many plain words. It passes by compiling.

#include <GL/glx.h>
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include "every_header.hpp"

static_assert(None == 0 && MapRequest == 20, "the headers must leave the host's macros defined");
static_assert(chiaro::gl::Statistics{}.culling == chiaro::gl::Culling::Off);

#undef None
static_assert(chiaro::gl::Culling::None == chiaro::gl::Culling::Off);
static_assert(chiaro::Reason::None == chiaro::Reason::Lit);
