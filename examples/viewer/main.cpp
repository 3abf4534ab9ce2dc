#include "viewer/headless.hpp"
#include "viewer/report.hpp"
#include "viewer/window/app.hpp"

int main(int argc, char** argv) {
    try {
        const auto options = viewer::parseOptions(argc, argv);
        if (options && !options->needsWindow()) {
            return viewer::runHeadless(*options);
        }
        if (options) {
            viewer::runWindow(*options);
        }
        return 0;
    } catch (const std::bad_alloc&) {
        viewer::report("out of memory");
        return 1;
    } catch (const std::exception& error) {
        viewer::report(error.what());
        return 1;
    }
}
