#include "viewer/compare/self_test.hpp"

#include "support/headless.hpp"
#include "viewer/compare/compare.hpp"
#include "viewer/options.hpp"
#include "viewer/render/gl_errors.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

namespace viewer {
namespace {

constexpr const char* commonOptions = "--compare --size 240x135";

void describe(std::ostream& out) {
    out << "Chiaro: " << CHIARO_VIEW_VERSION << ", " << CHIARO_VIEW_BUILD << ", GLM "
        << GLM_VERSION_MAJOR << '.' << GLM_VERSION_MINOR << '.' << GLM_VERSION_PATCH << '\n';
    for (const auto& [label, name] : {std::pair{"Vendor", GL_VENDOR},
                                      {"Renderer", GL_RENDERER},
                                      {"OpenGL", GL_VERSION},
                                      {"GLSL", GL_SHADING_LANGUAGE_VERSION}}) {
        out << label << ": " << glGetString(name) << '\n';
    }
    for (const auto& [label, name] : {std::pair{"Largest texture", GL_MAX_TEXTURE_SIZE},
                                      {"Largest buffer texture", GL_MAX_TEXTURE_BUFFER_SIZE},
                                      {"Texture units", GL_MAX_TEXTURE_IMAGE_UNITS},
                                      {"Uniform bindings", GL_MAX_UNIFORM_BUFFER_BINDINGS}}) {
        GLint limit = 0;
        glGetIntegerv(name, &limit);
        out << label << ": " << limit << '\n';
    }
}

Options optionsOf(const std::string& line) {
    std::istringstream stream("chiaro-view " + line + " " + commonOptions);
    const std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
    std::vector<const char*> arguments(words.size());
    std::ranges::transform(words, arguments.begin(),
                           [](const std::string& word) { return word.c_str(); });
    return parseOptions(static_cast<int>(arguments.size()), arguments.data()).value();
}

Comparison run(const Options& options) {
    const Progress silent = [](const std::string& /*stage*/, float /*done*/) {};
    const Scene scene = sceneFor(options, silent);
    Renderer renderer(support::HeadlessContext::getProcAddress);
    renderer.load(scene);
    renderer.settle(scene, options.settings, options.size, silent);
    const std::vector<Sample> samples =
        readSamples(renderer, scene, options.settings, options.size);
    requireNoGlError();
    return compare(scene, renderer.snapshot(), samples);
}

bool passes(const std::string& line, std::ostream& out) {
    out << line << std::endl; // now, in case the driver crashes
    try {
        const Comparison comparison = run(optionsOf(line));
        out << (comparison.passed() ? "  ok: " : "  FAILED: ") << comparison << '\n';
        return comparison.passed();
    } catch (const std::exception& error) {
        out << "  FAILED: " << error.what() << '\n';
        return false;
    }
}

} // namespace

std::vector<std::string> selfTestCases() {
    return {"--scene shading --shading flat --model lambert",
            "--scene shading --shading gouraud --model phong",
            "--scene spot --model blinn",
            "--scene toon",
            "--scene materials",
            "--scene hall --lights 12",
            "--scene hall --lights 500",
            "--scene shadows --shadow-edge filtered",
            "--scene shadows --shadow-edge contact",
            "--scene room --bounce on --probes 64",
            "--scene room --bounce on --probes 64 --path deferred"};
}

bool selfTest(const std::vector<std::string>& cases, std::ostream& out) {
    const support::HeadlessContext context;
    describe(out);
    out << "\nTo repeat a case: chiaro-view " << commonOptions << " OPTIONS\n\n";
    std::size_t passed = 0;
    for (const std::string& line : cases) {
        passed += passes(line, out) ? 1 : 0;
    }
    out << '\n' << passed << " of " << cases.size() << " cases passed\n";
    return passed == cases.size();
}

} // namespace viewer
