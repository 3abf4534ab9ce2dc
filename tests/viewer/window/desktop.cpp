#include "window/desktop.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <thread>

namespace viewer::test {
namespace {

void require(bool holds, const std::string& otherwise) {
    if (!holds) {
        throw std::runtime_error(otherwise);
    }
}

} // namespace

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return true;
}

OpenWindow::OpenWindow(std::vector<std::string> command, const std::string& title)
    : process(std::move(command)), display_(XOpenDisplay(nullptr), XCloseDisplay) {
    require(display_ != nullptr, "there is no X display; run this under xvfb-run");
    std::string found;
    const bool appeared = eventually([&] {
        found = xdotool({"search", "--onlyvisible", "--name", title});
        return !found.empty();
    });
    require(appeared, "no window opened: " + process.errors());
    window_ = std::stoul(found);
    xdotool({"windowfocus", "--sync", "WINDOW"});
}

std::string OpenWindow::xdotool(std::vector<std::string> arguments) const {
    std::replace(arguments.begin(), arguments.end(), std::string("WINDOW"),
                 std::to_string(window_));
    arguments.insert(arguments.begin(), "xdotool");
    Process tool(std::move(arguments));
    tool.wait();
    return tool.output();
}

std::string OpenWindow::title() const {
    return xdotool({"getwindowname", "WINDOW"});
}

Image OpenWindow::screenshot() const {
    XWindowAttributes shape;
    XGetWindowAttributes(display_.get(), window_, &shape);
    XImage* shot = XGetImage(display_.get(), window_, 0, 0, static_cast<unsigned>(shape.width),
                             static_cast<unsigned>(shape.height), AllPlanes, ZPixmap);
    std::vector<glm::u8vec4> texels;
    for (int y = 0; y < shape.height; ++y) {
        for (int x = 0; x < shape.width; ++x) {
            const unsigned long pixel = XGetPixel(shot, x, y);
            texels.emplace_back(pixel >> 16U, pixel >> 8U, pixel, 255);
        }
    }
    XDestroyImage(shot);
    return {{shape.width, shape.height}, std::move(texels)};
}

void OpenWindow::click(glm::ivec2 place) const {
    const glm::u8vec4 before = screenshot().at(place);
    xdotool({"mousemove", "--window", "WINDOW", std::to_string(place.x), std::to_string(place.y)});
    require(eventually([&] { return screenshot().at(place) != before; }), "nothing lit up");
    xdotool({"click", "1"});
}

// The source's side of the XDND protocol, version 5.
void OpenWindow::drop(const fs::path& file) const {
    Display* display = display_.get();
    const auto atom = [&](const char* name) { return XInternAtom(display, name, False); };
    const ::Window source =
        XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    const auto send = [&](const char* message, long flags, long value) {
        XEvent event{.xclient = {ClientMessage,
                                 0,
                                 True,
                                 display,
                                 window_,
                                 atom(message),
                                 32,
                                 {.l = {static_cast<long>(source), flags, value, 0, 0}}}};
        XSendEvent(display, window_, False, NoEventMask, &event);
    };
    XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
    send("XdndEnter", 5L << 24U, static_cast<long>(atom("text/uri-list")));
    send("XdndDrop", 0, CurrentTime);

    XEvent asked;
    require(eventually([&] { return XCheckTypedEvent(display, SelectionRequest, &asked) == True; }),
            "the window takes no drops");
    const XSelectionRequestEvent& request = asked.xselectionrequest;
    const std::string uri = "file://" + file.string() + "\r\n";
    XChangeProperty(display, request.requestor, request.property, request.target, 8,
                    PropModeReplace, reinterpret_cast<const unsigned char*>(uri.data()),
                    static_cast<int>(uri.size()));
    XEvent answer{.xselection = {SelectionNotify, 0, True, display, request.requestor,
                                 request.selection, request.target, request.property,
                                 request.time}};
    XSendEvent(display, request.requestor, False, NoEventMask, &answer);
    XFlush(display);
}

int OpenWindow::close() {
    xdotool({"key", "Escape"});
    return process.wait();
}

} // namespace viewer::test
