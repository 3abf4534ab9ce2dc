// What the library is measured against. Their lights are uploaded and set up off the clock.

#include "benchmarks/lights/method.hpp"

namespace bench {
namespace {

/// A plain loop from `range().x` up to `range().y`, over the lights that `lightAt` names.
const char* const plainLoop = R"(
ChiaroRadiance shade(ChiaroSurface surface) {
    ChiaroRadiance sum = chiaro_radiance();
    sum.ambient = chiaro_sceneAmbient();
    ChiaroLightCursor light = chiaro_lightsFacing(position, surface.normal); // its list goes unread
    ChiaroPbrTerms terms = chiaro_pbrTerms(material, surface);
    ivec2 i = range();
    for (int next = lightAt(i.x); i.x < i.y;) {
        int index = next;
        next = lightAt(++i.x);
        ChiaroLightRay ray = chiaro_rayTo(index, position, false);
        if (chiaro_isInRange(ray)) {
            ChiaroIncidence incidence = chiaro_incidenceOf(index, ray, surface.normal);
            if (chiaro_mayAdd(incidence, false)) {
                light = chiaro_stopAt(light, index, ray, incidence);
                sum = chiaro_addLight(sum, light, material, surface, terms);
            }
        }
    }
    return chiaro_tint(material, sum);
}
int visits() { return range().y - range().x; })";

class Reference : public Method {
public:
    explicit Reference(std::string glsl)
        : Method(optionsFor(chiaro::gl::Culling::None), glsl.append(plainLoop)) {}

    void prepare(const Shot& shot) override { lighting().update(shot.lights, shot.stage.view()); }
};

template <class T>
void fill(GLuint buffer, const std::vector<T>& values) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(values.size() * sizeof(T)), values.data(),
                 GL_STATIC_DRAW);
}

/// Each reference reads its lists in the way that is quicker for it. Long lists would keep the
/// texture unit too busy; short ones gain from its lower latency.
const char* const fromStorage = R"(
layout(std430, binding = 2) restrict readonly buffer Entries { int entries[]; };
int lightAt(int i) { return entries[i]; })";
const char* const fromTexture = R"(
layout(binding = 1) uniform isamplerBuffer entries;
int lightAt(int i) { return texelFetch(entries, i).x; })";

/// A compact list for each of some cells; the GLSL defines `int cell()`.
class Listed : public Reference {
public:
    Listed(const char* reader, const std::string& glsl)
        : Reference(glsl + reader + R"(
uniform isamplerBuffer ranges;
ivec2 range() { return texelFetch(ranges, cell()).xy; })") {}

    void bind() const override {
        Reference::bind();
        glActiveTexture(GL_TEXTURE1);
        glBindTexture(GL_TEXTURE_BUFFER, entryTexture_);
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_BUFFER, rangeTexture_);
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 2, entries_);
    }

    [[nodiscard]] std::size_t gpuBytes() const override { return Reference::gpuBytes() + bytes_; }

protected:
    void store(const std::vector<std::vector<int>>& lists) {
        std::vector<glm::ivec2> ranges;
        std::vector<int> entries;
        for (const std::vector<int>& list : lists) {
            ranges.emplace_back(entries.size(), entries.size() + list.size());
            entries.insert(entries.end(), list.begin(), list.end());
        }
        entries.push_back(0); // the loop reads one ahead
        fill(ranges_, ranges);
        fill(entries_, entries);
        bytes_ = ranges.size() * sizeof(glm::ivec2) + entries.size() * sizeof(int);
        glBindTexture(GL_TEXTURE_BUFFER, rangeTexture_);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RG32I, ranges_);
        glBindTexture(GL_TEXTURE_BUFFER, entryTexture_);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_R32I, entries_);
    }

    void setUniform(const char* name, int value) const {
        for (const GLuint program : {shading(), counting()}) {
            glProgramUniform1i(program, glGetUniformLocation(program, name), value);
        }
    }

    void setUniform(const char* name, glm::vec4 value) const {
        for (const GLuint program : {shading(), counting()}) {
            glProgramUniform4fv(program, glGetUniformLocation(program, name), 1, &value.x);
        }
    }

    [[nodiscard]] GLuint ranges() const { return ranges_; }
    [[nodiscard]] GLuint entries() const { return entries_; }

private:
    support::Buffer ranges_;
    support::Buffer entries_;
    support::Texture rangeTexture_;
    support::Texture entryTexture_;
    std::size_t bytes_ = 0;
};

class Floor final : public Listed {
public:
    Floor()
        : Listed(fromTexture, R"(
uniform int tilesPerRow;
int cell() { ivec2 tile = ivec2(gl_FragCoord.xy) >> 3; return tile.y * tilesPerRow + tile.x; })") {}

    void prepare(const Shot& shot) override {
        Listed::prepare(shot);
        store(shot.exact.tiles);
        setUniform("tilesPerRow",
                   (shot.stage.size().x + ExactLists::tileSize - 1) / ExactLists::tileSize);
    }
};

/// One thread for each cluster tests every light's range sphere against the cluster's box, in view
/// space, with the lights read in batches through shared memory.
const char* const clusterShader = R"(#version 430 core
layout(local_size_x = 16, local_size_y = 9) in;
layout(std430, binding = 0) readonly buffer Spheres { vec4 spheres[]; };
layout(std430, binding = 1) buffer Ranges { ivec2 ranges[]; };
layout(std430, binding = 2) writeonly buffer Entries { int entries[]; };
layout(location = 0) uniform vec4 frustum; // half width and height at depth 1, near, far
layout(location = 1) uniform bool writing;
shared vec4 batch[144];
void main() {
    vec3 cell = vec3(gl_GlobalInvocationID);
    vec2 depths = frustum.z * pow(vec2(frustum.w / frustum.z), (cell.z + vec2(0, 1)) / 24.0);
    vec2 from = (cell.xy / vec2(8, 4.5) - 1.0) * frustum.xy;
    vec2 to = ((cell.xy + 1.0) / vec2(8, 4.5) - 1.0) * frustum.xy;
    vec3 low = vec3(min(from * depths.x, from * depths.y), -depths.y);
    vec3 high = vec3(max(to * depths.x, to * depths.y), -depths.x);

    uint index = gl_WorkGroupID.z * 144u + gl_LocalInvocationIndex;
    int end = ranges[index].x;
    for (int first = 0; first < spheres.length(); first += 144) {
        batch[gl_LocalInvocationIndex] = spheres[first + int(gl_LocalInvocationIndex)];
        barrier();
        for (int word = 0; word < 144; word += 24) {
            int hits = 0;
            for (int i = 0; i < 24; ++i) {
                vec3 gap = batch[word + i].xyz - clamp(batch[word + i].xyz, low, high);
                hits |= dot(gap, gap) <= batch[word + i].w ? 1 << i : 0;
            }
            for (; hits != 0; hits &= hits - 1, ++end) {
                if (writing) {
                    entries[end] = first + word + findLSB(hits);
                }
            }
        }
        barrier();
    }
    ranges[index].y = end;
})";

/// 16 by 9 by 24 logarithmic clusters. They get their lists' sizes for free.
class TextbookClusters final : public Listed {
public:
    TextbookClusters()
        : Listed(fromStorage, R"(
uniform vec4 toCluster; // per pixel in x and y; per octave of depth, and at depth 1
int cell() {
    vec3 at = vec3(gl_FragCoord.xy * toCluster.xy, toCluster.w - log2(gl_FragCoord.w) * toCluster.z);
    return (clamp(int(at.z), 0, 23) * 9 + int(at.y)) * 16 + int(at.x);
})") {}

    void prepare(const Shot& shot) override {
        Listed::prepare(shot);
        const glm::mat4& projection = shot.stage.view().projection;
        const glm::vec2 depths = projection[3][2] / (projection[2][2] + glm::vec2(-1, 1));
        const float perOctave = size.z / std::log2(depths.y / depths.x);
        setUniform("toCluster", {glm::vec2(size) / glm::vec2(shot.stage.size()), perOctave,
                                 -std::log2(depths.x) * perOctave});
        glProgramUniform4f(culling_, 0, 1 / projection[0][0], 1 / projection[1][1], depths.x,
                           depths.y);
        fill(spheres_, spheresOf(shot));

        std::vector<std::vector<int>> lists(clusterCount);
        store(lists);
        dispatch(false);
        std::vector<glm::ivec2> counted(clusterCount);
        glBindBuffer(GL_ARRAY_BUFFER, ranges());
        glGetBufferSubData(GL_ARRAY_BUFFER, 0, clusterCount * sizeof(glm::ivec2), counted.data());
        for (std::size_t i = 0; i < clusterCount; ++i) {
            lists[i].resize(static_cast<std::size_t>(counted[i].y - counted[i].x));
        }
        store(lists);
    }

    void cull(const Shot& /*shot*/) override { dispatch(true); }

private:
    static constexpr glm::vec3 size{16, 9, 24};
    static constexpr std::size_t batchSize = std::size_t{16} * 9;
    static constexpr std::size_t clusterCount = batchSize * 24;

    /// View-space centres and squared ranges, in whole batches.
    static std::vector<glm::vec4> spheresOf(const Shot& shot) {
        std::vector<glm::vec4> spheres;
        for (const glm::vec4 place : shot.lights.rows().row(CHIARO_ROW_PLACE)) {
            spheres.emplace_back(glm::vec3(shot.stage.view().view * glm::vec4(glm::vec3(place), 1)),
                                 std::abs(place.w));
        }
        spheres.resize((spheres.size() + batchSize - 1) / batchSize * batchSize, glm::vec4(-1));
        return spheres;
    }

    void dispatch(bool writing) const {
        glUseProgram(culling_);
        glUniform1i(1, writing ? 1 : 0);
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, spheres_);
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, ranges());
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 2, entries());
        glDispatchCompute(1, 1, 24);
        glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT |
                        GL_BUFFER_UPDATE_BARRIER_BIT);
    }

    support::Program culling_{{GL_COMPUTE_SHADER, clusterShader}};
    support::Buffer spheres_;
};

} // namespace

std::unique_ptr<Method> makeLoopOverAll() {
    return std::make_unique<Reference>(R"(
ivec2 range() { return ivec2(0, chiaro_scene.lightCount); }
int lightAt(int i) { return i; })");
}

std::unique_ptr<Method> makeTextbookClusters() {
    return std::make_unique<TextbookClusters>();
}

std::unique_ptr<Method> makeFloor() {
    return std::make_unique<Floor>();
}

} // namespace bench
