#include "bounce/light_field.hpp"

#include "device/draw_state.hpp"

namespace chiaro::gl::internal {
namespace {

static_assert(CHIARO_SKY_BLOCK == CHIARO_LIGHT_BLOCKS - 1);

constexpr int voxelsPerCell = CHIARO_FIELD_VOXELS;
constexpr float voxelSize = 1.0f / voxelsPerCell;

IVec3 along(int axis) {
    IVec3 step(0);
    step[axis] = 1;
    return step;
}

} // namespace

LightField::LightField(const Gl& gl, const ProbeStore& store)
    : gl_(gl), store_(store),
      blends_(gl, (store.lattice().counts - 1) * voxelsPerCell, Volume::Texels::Words),
      nextBlock_(blends_.size() * along(store.axes().x)),
      light_(gl, blends_.size() + CHIARO_LIGHT_BLOCKS * nextBlock_, Volume::Texels::FilteredHalves),
      weigh_(pass(shaderText("field_sight.glsl") + shaderText("field_weigh.frag"))),
      walls_(pass(shaderText("field_sight.glsl") + shaderText("field_walls.frag"))),
      blend_(pass(shaderText("field_blend.frag"))),
      outdated_(static_cast<std::size_t>(store.tiles().y - 1)) {}

ScreenPass LightField::pass(const std::string& source) const {
    ScreenPass pass = volumePass(gl_, probePrelude() + shaderText("field_voxel.glsl") + source);
    const IVec3 axes = store_.axes();
    const IVec3 counts = store_.lattice().counts;
    pass.use();
    pass.set("columnSteps", along(axes.x) + along(axes.y) * counts[axes.x]);
    pass.set("rowSteps", along(axes.z));
    pass.set("lastProbe", counts - 1);
    pass.set("nextBlock", nextBlock_);
    return pass;
}

// A cell reads its own corners, and one more probe on each side.
void LightField::outdate(IVec3 probe) {
    const int axis = store_.axes().z;
    const Cells around{glm::max(probe - 2, 0), glm::min(probe + 2, store_.lattice().counts - 1)};
    for (int slab = around.first[axis]; slab < around.end[axis]; ++slab) {
        Cells& cells = outdated_[static_cast<std::size_t>(slab)];
        cells = {glm::min(cells.first, around.first), glm::max(cells.end, around.end)};
        cells.first[axis] = slab;
        cells.end[axis] = slab + 1;
    }
}

void LightField::weigh(int endRow) {
    const int rows = store_.tiles().y;
    for (int slab = 0; slab < (endRow == rows ? rows - 1 : endRow - 2); ++slab) {
        const Cells cells = std::exchange(outdated_[static_cast<std::size_t>(slab)], {});
        if (cells.first.x < cells.end.x) {
            const BoundTexture nearness(gl_, 0, GL_TEXTURE_2D, store_.nearness.texture());
            const IVec3 first = cells.first * voxelsPerCell;
            const IVec3 end = cells.end * voxelsPerCell;
            weigh_.use();
            blends_.fill(first, end - first);

            const BoundTexture blends(gl_, 1, GL_TEXTURE_3D, blends_.texture());
            const IVec3 before = glm::max(first - 1, 0);
            walls_.use();
            walls_.set("blends", 1);
            walls_.set("corner", wallBlock());
            light_.fill(wallBlock() + before, end - before);
        }
    }
}

void LightField::blend(int firstRow, int rowCount, int unit) const {
    const BoundTexture blends(gl_, unit, GL_TEXTURE_3D, blends_.texture());
    const BoundTexture lights(gl_, unit + 1, GL_TEXTURE_2D, store_.light.texture());
    blend_.use();
    blend_.set("blends", unit);
    blend_.set("lights", unit + 1);

    // The slab after the last of them waits for the row on its other side.
    const int axis = store_.axes().z;
    const int firstSlab = std::max(firstRow - 1, 0);
    IVec3 size = light_.size() - nextBlock_;
    size[axis] = (firstRow + rowCount - 1 - firstSlab) * voxelsPerCell;
    light_.fill(along(axis) * firstSlab * voxelsPerCell, size);
}

detail::BounceData LightField::data(float intensity) const {
    const ProbeLattice& lattice = store_.lattice();
    const Vec3 voxel = lattice.spacing * voxelSize;
    const Vec3 voxels(blends_.size());
    const Vec3 texel = 1.0f / Vec3(light_.size());
    return {.middle = lattice.origin + voxel * voxels / 2.0f,
            .intensity = intensity,
            .lift = CHIARO_FIELD_LIFT * voxel,
            .retreat = CHIARO_FIELD_RETREAT * glm::dot(voxel, Vec3(1.0f / 3)),
            .perUnit = Vec4(1.0f / voxel, 0),
            .halfSize = Vec4((voxels - 1.0f) / 2.0f, 0),
            .middleWall = Vec4(Vec3(wallBlock()) + (voxels - 1.0f) / 2.0f, 0),
            .texel = Vec4(texel, 0),
            .firstBlock = Vec4(texel * voxels / 2.0f, 0),
            .nextBlock = Vec4(texel * Vec3(nextBlock_), 0)};
}

} // namespace chiaro::gl::internal
