#include "app/play/packs/pack_draft.h"

#include "app/common/qt_text.h"
#include "app/common/style.h"
#include "app/play/packs/pack_files.h"

namespace roulis {
namespace {

QIcon iconFor(const std::optional<Proof>& proof) {
    if (!proof)
        return studioIcon("test");
    return studioIcon(proof->isFinished()                     ? "good"
                      : proof->verdict == Verdict::impossible ? "error"
                                                              : "warning");
}

template <class Rows>
void moveBefore(Rows& rows, int from, int before) {
    auto row = std::move(rows[from]);
    rows.erase(rows.begin() + from);
    rows.insert(rows.begin() + (before > from ? before - 1 : before), std::move(row));
}

} // namespace

void PackDraft::markSaved() {
    modified_ = false;
    emit changed();
}

void PackDraft::noteEdit() {
    modified_ = true;
    emit changed();
}

void PackDraft::noteShift() {
    if (isProving())
        proveAll();
    noteEdit();
}

void PackDraft::replace(Pack pack) {
    job_.cancel();
    beginResetModel();
    pack_ = std::move(pack);
    proofs_.assign(pack_.levels.size(), std::nullopt);
    endResetModel();
    markSaved();
}

void PackDraft::setTitleAndAuthor(const QString& title, const QString& author) {
    pack_.title = title.toStdString();
    pack_.author = author.toStdString();
    noteEdit();
}

void PackDraft::describe(int row, const QString& name, const QString& chapter, const QString& hint) {
    PackLevel& entry = pack_.levels[row];
    entry.level.parameters.title = name.toStdString();
    entry.chapter = chapter.trimmed().toStdString();
    entry.hint = hint.toStdString();
    emit dataChanged(index(row), index(row));
    noteEdit();
}

Earnings PackDraft::price(int row) const {
    const auto found = pack_.bonuses.find(pack_.levels[row].chapter);
    return found == pack_.bonuses.end() ? Earnings{} : found->second;
}

void PackDraft::setPrice(int row, const Earnings& price) {
    if (price == Earnings{})
        pack_.bonuses.erase(pack_.levels[row].chapter);
    else
        pack_.bonuses[pack_.levels[row].chapter] = price;
    noteEdit();
}

Result<void> PackDraft::insert(int row, Level level) {
    if (pack_.levels.size() >= maxPackLevels)
        return fail("pack.full"_id, "a pack holds at most {} levels", maxPackLevels);
    beginInsertRows({}, row, row);
    pack_.levels.insert(pack_.levels.begin() + row,
                        {std::move(level), row > 0 ? pack_.levels[row - 1].chapter : std::string()});
    proofs_.emplace(proofs_.begin() + row);
    endInsertRows();
    noteShift();
    return {};
}

void PackDraft::replaceLevel(int row, Level level) {
    Level& old = pack_.levels[row].level;
    if (level.parameters.title.empty())
        level.parameters.title = old.parameters.title;
    old = std::move(level);
    proofs_[row].reset();
    emit dataChanged(index(row), index(row));
    noteShift();
}

void PackDraft::remove(int row) {
    beginRemoveRows({}, row, row);
    pack_.levels.erase(pack_.levels.begin() + row);
    proofs_.erase(proofs_.begin() + row);
    endRemoveRows();
    noteShift();
}

bool PackDraft::moveRows(const QModelIndex& from, int first, int count, const QModelIndex& to, int before) {
    if (count != 1 || first < 0 || before < 0 || before > rowCount() ||
        !beginMoveRows(from, first, first, to, before))
        return false;
    moveBefore(pack_.levels, first, before);
    moveBefore(proofs_, first, before);
    endMoveRows();
    noteShift();
    return true;
}

void PackDraft::proveAll() {
    const auto row = static_cast<int>(std::ranges::find(proofs_, false, &std::optional<Proof>::has_value) -
                                      proofs_.begin());
    if (row == rowCount())
        job_.cancel();
    else
        job_.start([level = pack_.levels[row].level](Progress& progress) { return prove(level, &progress); },
                   [this, row](Proof proof) {
                       proofs_[row] = std::move(proof);
                       emit dataChanged(index(row), index(row));
                       proveAll();
                   });
    emit changed();
}

int PackDraft::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(pack_.levels.size());
}

QVariant PackDraft::data(const QModelIndex& index, int role) const {
    const auto row = static_cast<std::size_t>(index.row());
    if (role == Qt::DecorationRole)
        return iconFor(proofs_[row]);
    if (role != Qt::DisplayRole)
        return {};
    const std::string& chapter = pack_.levels[row].chapter;
    return QString::number(row + 1) + ".  " + (chapter.empty() ? QString() : toQt(chapter) + " · ") +
           levelName(pack_, row);
}

Qt::ItemFlags PackDraft::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) |
           (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
}

} // namespace roulis
