// Triangles, first in memory and then on the GPU. A vertex is a few vec4s, whose meaning is up to the shader.
#pragma once

#include "render/gl/objects.h"

#include <glm/vec4.hpp>

namespace roulis {

struct Triangles {
    int attributes = 1;
    std::vector<glm::vec4> values;
    std::vector<std::uint32_t> indices;

    std::uint32_t vertexCount() const { return static_cast<std::uint32_t>(values.size() / attributes); }
    void vertex(std::initializer_list<glm::vec4> vertex) { values.insert(values.end(), vertex); }

    /// Joins the last `count` vertices as a convex polygon.
    void closeFan(std::uint32_t count);
    /// Joins the last vertices as rows of a sheet. It faces a viewer to whom the rows run rightwards and
    /// follow each other upwards.
    void closeSheet(std::uint32_t columns, std::uint32_t rows);
};

/// A sheet over the unit square, with each vertex's place in x and y, and its column and row in z and w.
Triangles unitGrid(std::uint32_t columns, std::uint32_t rows);

class Geometry {
public:
    Geometry() = default;
    explicit Geometry(const Triangles& triangles);

    void draw() const { draw(0, indexCount_); }
    /// Only these of its indices.
    void draw(GLsizei first, GLsizei count) const;

private:
    struct DeleteArray {
        void operator()(const GLuint* array) const;
    };

    std::unique_ptr<GLuint, DeleteArray> array_;
    GlName<&QOpenGLFunctions::glDeleteBuffers> vertices_;
    GlName<&QOpenGLFunctions::glDeleteBuffers> indices_;
    GLsizei indexCount_ = 0;
};

} // namespace roulis
