#include "viewer/options.hpp"

#include "viewer/built_in/built_in.hpp"
#include "viewer/files/open.hpp"
#include "viewer/files/radiance.hpp"

#include <CLI/CLI.hpp>
#include <chiaro/probe_lattice.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace viewer {
namespace {

constexpr int longestSide = 8192;

/// Takes one of some words in any letter case, and passes on its index.
void addChoice(CLI::App& app, const std::string& flag, const std::vector<std::string>& words,
               const std::function<void(std::ptrdiff_t)>& choose, const std::string& help) {
    const auto parse = [=](const std::string& text) {
        const auto found = std::ranges::find(words, CLI::detail::to_lower(text));
        if (found == words.end()) {
            const std::vector others(words.begin(), words.end() - 1);
            throw CLI::ValidationError(flag, text + " is not " + CLI::detail::join(others, ", ") +
                                                 " or " + words.back());
        }
        choose(found - words.begin());
    };
    app.add_option_function<std::string>(flag, parse, help)
        ->option_text(CLI::detail::join(words, "|"));
}

template <class Enum, class Target>
void addChoice(CLI::App& app, const std::string& flag, Target& target, const std::string& help) {
    const auto choose = [&target](std::ptrdiff_t index) { target = static_cast<Enum>(index); };
    addChoice(app, flag, {names<Enum>.begin(), names<Enum>.end()}, choose, help);
}

void addSwitch(CLI::App& app, const std::string& flag, bool& target, const std::string& help) {
    const auto choose = [&target](std::ptrdiff_t index) { target = index == 0; };
    addChoice(app, flag, {"on", "off"}, choose, help);
}

glm::ivec2 parseSize(const std::string& text) {
    std::istringstream stream(text);
    glm::ivec2 size(0);
    char times = 0;
    if (!(stream >> size.x >> times >> size.y) || !stream.eof() || (times != 'x' && times != 'X') ||
        size != glm::clamp(size, 1, longestSide)) {
        throw CLI::ValidationError("--size", text + " is not like 1280x720, with sides from 1 to " +
                                                 std::to_string(longestSide));
    }
    return size;
}

/// `CLI::Range` lets NaN through.
CLI::Validator numberWithin(int least, int most) {
    const auto check = [=](const std::string& text) {
        const double value = std::strtod(text.c_str(), nullptr);
        return value >= least && value <= most
                   ? ""
                   : text + " is not from " + std::to_string(least) + " to " + std::to_string(most);
    };
    return {check, ""};
}

void setCamera(Options& options, const std::vector<double>& numbers) {
    options.cameraOrigin = glm::make_vec3(numbers.data());
    Camera camera =
        Camera::lookingAt(glm::make_vec3(&numbers.at(3)) - options.cameraOrigin, glm::vec3(0));
    if (!std::isnormal(camera.distance)) {
        throw CLI::ValidationError("--camera",
                                   "the eye and its target must be two different points");
    }
    camera.verticalField = glm::radians(50.f);
    options.camera = camera;
}

std::string checkOut(const std::string& name) {
    const fs::path path(name);
    if (extensionOf(path) != ".png" && extensionOf(path) != ".pfm") {
        return name + " must end in .png or .pfm";
    }
    return path.has_parent_path() ? CLI::ExistingDirectory(path.parent_path().string()) : "";
}

/// Takes the viewer's lights away from a file that has other light. Those that stay must cast
/// shadows if their light is to bounce, or it would bounce about inside closed rooms.
void reviewStandIns(Scene& scene, const Options& options) {
    const auto isLamp = [](const Material& material) {
        return glm::any(glm::greaterThan(material.lit.emission, glm::vec3(1)));
    };
    const bool bounces = options.settings.hasProbes();
    if (!options.sky.empty() || (bounces && std::ranges::any_of(scene.materials, isLamp))) {
        scene.lights.clear();
        scene.namedLights.clear();
        scene.sky.reset();
    } else if (bounces) {
        for (NamedLight& light : scene.namedLights) {
            light.shadow = light.shadow.value_or(chiaro::ShadowSettings{});
        }
    }
}

} // namespace

std::optional<Options> parseOptions(int argc, const char* const* argv) {
    Options options;
    Settings& settings = options.settings;
    options.scene = builtInNames().front();
    std::string file;
    std::string out;

    CLI::App app("Shows a model or a built-in scene, lit by Chiaro.", "chiaro-view");
    app.set_version_flag("--version", CHIARO_VIEW_VERSION);
    CLI::Option* named = app.add_option("FILE", file, "A .gltf, .glb, .obj or heightmap .png");
    addChoice(
        app, "--scene", builtInNames(),
        [&](std::ptrdiff_t index) { options.scene = *(builtInNames().begin() + index); },
        "A built-in scene");
    named->excludes("--scene");
    app.add_option("--out", out, "Write one frame, with no window: .png as shown, .pfm linear")
        ->type_name("FILE")
        ->check(checkOut);
    app.add_option_function<std::string>(
           "--size", [&](const std::string& text) { options.size = parseSize(text); },
           "The picture's size (1280x720)")
        ->type_name("WxH");
    addChoice<Shading>(app, "--shading", options.shading, "Override the scene's shading");
    addChoice<chiaro::Model>(app, "--model", options.model, "Override every material's model");
    app.add_option_function<std::string>(
           "--sky", [&](const std::string& name) { options.sky = name; },
           "Light the scene with an equirectangular picture")
        ->type_name("FILE.hdr");
    addSwitch(app, "--bounce", settings.bounce, "Bounce light (off)");
    app.add_option("--probes", settings.probes, "The most probes for bounce light (2048)")
        ->check(CLI::Range(chiaro::ProbeLattice::fewestProbes, chiaro::ProbeLattice::mostProbes));
    app.add_flag("--compare", options.compare,
                 "Shade the frame on the CPU too, with no window; exit with 2 if they differ");
    addSwitch(app, "--shadows", settings.shadows, "Cast shadows (on)");
    addChoice<chiaro::ShadowEdge>(app, "--shadow-edge", settings.shadowEdge,
                                  "Override every light's kind of shadow edge");
    addChoice<Path>(app, "--path", settings.path, "How the picture is lit (forward)");
    app.add_option_function<std::array<int, 2>>(
           "--explain",
           [&](const std::array<int, 2>& at) { options.explain = glm::ivec2(at[0], at[1]); },
           "Print each light's terms at this pixel, counted from the top left, with no window")
        ->delimiter(',')
        ->option_text("X,Y");
    addChoice<Show>(app, "--show", settings.show, "The picture, or a view that takes it apart");
    app.add_option("--light", settings.light, "For --show one-light: its number in --explain (0)")
        ->check(numberWithin(0, mostLights));
    app.add_flag("--wireframe", settings.wireframe, "Draw the triangles' edges");
    app.add_option("--exposure", settings.exposure, "In stops (automatic)")
        ->check(numberWithin(-40, 40));
    addChoice<ToneMap>(app, "--tone-map", settings.toneMap, "How bright light is compressed");
    app.add_option_function<int>(
           "--lights", [&](int count) { options.lightCount = count; }, "The hall's lights (1024)")
        ->check(CLI::Range(0, mostLights));
    app.add_option_function<std::vector<double>>(
           "--camera", [&](const std::vector<double>& numbers) { setCamera(options, numbers); },
           "The eye and the point that it looks at")
        ->delimiter(',')
        ->expected(6)
        ->allow_extra_args(false)
        ->option_text("X,Y,Z,X,Y,Z");
    app.add_option("--time", options.time, "Seconds into a built-in scene's motion")
        ->check(numberWithin(0, 1'000'000));
    app.add_flag("--self-test", options.selfTest,
                 "Compare every feature with the CPU on this driver, and print a report");
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return std::nullopt;
    }
    if (options.explain &&
        *options.explain != glm::clamp(*options.explain, {0, 0}, options.size - 1)) {
        throw std::runtime_error("--explain needs a pixel from 0,0 to " +
                                 std::to_string(options.size.x - 1) + "," +
                                 std::to_string(options.size.y - 1));
    }
    if (options.selfTest && argc > 2) {
        throw std::runtime_error("--self-test takes no other arguments");
    }
    options.exposureIsGiven = app.count("--exposure") > 0;
    options.file = file;
    options.out = out;
    if (std::error_code absent; fs::equivalent(options.file, options.out, absent)) {
        throw std::runtime_error("--out would overwrite " + file + "; choose another name");
    }
    return options;
}

Scene sceneFor(const Options& options, const Progress& progress) {
    const float aspect = static_cast<float>(options.size.x) / static_cast<float>(options.size.y);
    Scene scene = options.file.empty() ? builtInScene(options.scene)
                                       : openFile(options.file, aspect, progress);
    if (options.lightCount) {
        if (!scene.setLightCount) {
            throw std::runtime_error("--lights needs --scene hall");
        }
        scene.setLightCount(scene, *options.lightCount);
    }
    if (scene.lightsAreStandIns) {
        reviewStandIns(scene, options);
    }
    if (!options.sky.empty()) {
        scene.sky = Sky{.panorama = std::make_shared<Panorama>(readPanorama(options.sky))};
    }
    if (options.settings.show == Show::OneLight &&
        options.settings.light >= std::ssize(scene.lights)) {
        throw std::runtime_error("--light is " + std::to_string(options.settings.light) +
                                 ", but the scene has " + std::to_string(scene.lights.size()) +
                                 " lights, counted from 0");
    }
    if (options.camera) {
        scene.camera = *options.camera;
        scene.camera.position += glm::vec3(options.cameraOrigin - scene.origin);
    }
    if (options.shading) {
        scene.setShading(*options.shading);
    }
    if (options.model) {
        scene.setModel(*options.model);
    }
    if (scene.animate) {
        scene.animate(scene, options.time);
    }
    return scene;
}

} // namespace viewer
