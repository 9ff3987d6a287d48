#include "app/shell/manual/manual_layout.h"

#include "app/common/style.h"
#include "app/shell/manual/manual_pages.h"

#include <QImageReader>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace roulis {
namespace {

QString anchorOf(const QString& heading) {
    static const QRegularExpression dropped(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(dropped).replace(' ', '-');
}

bool isListing(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void spaceBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    format.setTopMargin(0);
    format.setBottomMargin(block.textList() != nullptr ? 4 : 10);
    if (cursor.currentTable() != nullptr) {
        format.setBottomMargin(0);
    } else if (isListing(block)) {
        format.setBackground(studioShades().window);
        format.setNonBreakableLines(false);
        format.setBottomMargin(isListing(block.next()) ? 0 : 12);
    } else if (format.headingLevel() > 1) {
        format.setTopMargin(18);
    }
    cursor.setBlockFormat(format);
}

/// Pictures that stand side by side in a table share the width.
int roomForPicture(const QTextBlock& block) {
    const QTextTable* table = QTextCursor(block).currentTable();
    return manualPictureWidth / (table != nullptr ? table->columns() : 1);
}

QTextCharFormat dressed(QTextCharFormat format, const QTextBlock& block, const QUrl& page) {
    if (format.isImageFormat()) {
        QTextImageFormat picture = format.toImageFormat();
        const QUrl url = page.resolved(picture.name());
        picture.setName(url.toString());
        picture.setWidth(std::min(QImageReader(url.toLocalFile()).size().width(), roomForPicture(block)));
        format.merge(picture);
    }
    if (format.isAnchor())
        format.setAnchorHref(page.resolved(format.anchorHref()).toString());
    if (format.fontFixedPitch() || isListing(block)) {
        format.setFontFamilies({"DejaVu Sans Mono", "monospace"});
        format.setFontPointSize(0.92 * block.document()->defaultFont().pointSizeF());
    }
    if (block.blockFormat().headingLevel() > 0)
        format.setForeground(studioShades().accentText);
    return format;
}

void dressText(const QTextBlock& block, const QUrl& page) {
    for (const QTextLayout::FormatRange& run : block.textFormats()) {
        QTextCharFormat format = dressed(run.format, block, page);
        if (run.start == 0 && block.blockFormat().headingLevel() > 0) {
            format.setAnchor(true);
            format.setAnchorNames({anchorOf(block.text())});
        }
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + run.start);
        cursor.setPosition(block.position() + run.start + run.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
}

void ruleTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderBrush(studioShades().line);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(10);
    format.setBottomMargin(12);
    table.setFormat(format);
    for (int column = 0; column < table.columns(); ++column) {
        QTextTableCell cell = table.cellAt(0, column);
        QTextCharFormat heading = cell.format();
        heading.setBackground(studioShades().window);
        cell.setFormat(heading);
    }
}

} // namespace

QString manualHtml(const QUrl& url, const QFont& font) {
    const QString text = manualText(url);
    QTextDocument page;
    page.setDefaultFont(font);
    page.setUndoRedoEnabled(false);
    page.setMarkdown(url.path().endsWith(".md") ? text
                                                : "# " + url.fileName() + "\n\n~~~~\n" + text + "\n~~~~",
                     QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                         QTextDocument::MarkdownNoHTML);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        spaceBlock(block);
        dressText(block, url);
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame))
            ruleTable(*table);
    return page.toHtml();
}

} // namespace roulis
