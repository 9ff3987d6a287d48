#include "render/gl/geometry.h"

namespace roulis {

void Triangles::closeFan(std::uint32_t count) {
    const std::uint32_t first = vertexCount() - count;
    for (std::uint32_t corner = 2; corner < count; ++corner)
        indices.insert(indices.end(), {first, first + corner - 1, first + corner});
}

void Triangles::closeSheet(std::uint32_t columns, std::uint32_t rows) {
    const std::uint32_t first = vertexCount() - columns * rows;
    for (std::uint32_t row = 0; row + 1 < rows; ++row)
        for (std::uint32_t column = 0; column + 1 < columns; ++column) {
            const std::uint32_t below = first + row * columns + column;
            const std::uint32_t above = below + columns;
            indices.insert(indices.end(), {below, below + 1, above + 1, below, above + 1, above});
        }
}

Triangles unitGrid(std::uint32_t columns, std::uint32_t rows) {
    Triangles grid;
    for (std::uint32_t row = 0; row < rows; ++row)
        for (std::uint32_t column = 0; column < columns; ++column)
            grid.vertex({{column / (columns - 1.0), row / (rows - 1.0), column, row}});
    grid.closeSheet(columns, rows);
    return grid;
}

void Geometry::DeleteArray::operator()(const GLuint* array) const {
    if (QOpenGLContext::currentContext() != nullptr)
        gl().glDeleteVertexArrays(1, array);
    delete array;
}

Geometry::Geometry(const Triangles& triangles) : indexCount_(static_cast<GLsizei>(triangles.indices.size())) {
    if (indexCount_ == 0)
        return;
    array_.reset(new GLuint());
    gl().glGenVertexArrays(1, array_.get());
    gl().glBindVertexArray(*array_);
    const auto fill = [](GLenum target, GLuint* buffer, std::span<const std::byte> bytes) {
        gl().glGenBuffers(1, buffer);
        gl().glBindBuffer(target, *buffer);
        gl().glBufferData(target, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_STATIC_DRAW);
    };
    fill(GL_ARRAY_BUFFER, vertices_.out(), std::as_bytes(std::span(triangles.values)));
    fill(GL_ELEMENT_ARRAY_BUFFER, indices_.out(), std::as_bytes(std::span(triangles.indices)));
    const auto stride = static_cast<GLsizei>(triangles.attributes * sizeof(glm::vec4));
    for (int attribute = 0; attribute < triangles.attributes; ++attribute) {
        gl().glEnableVertexAttribArray(attribute);
        gl().glVertexAttribPointer(attribute, 4, GL_FLOAT, GL_FALSE, stride,
                                   reinterpret_cast<const void*>(attribute * sizeof(glm::vec4)));
    }
}

void Geometry::draw(GLsizei first, GLsizei count) const {
    if (count == 0)
        return;
    gl().glBindVertexArray(*array_);
    gl().glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT,
                        reinterpret_cast<const void*>(first * sizeof(std::uint32_t)));
}

} // namespace roulis
