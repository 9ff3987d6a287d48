// A pack while it is being edited: a list model of its levels, with what the autopilot has said of each.
#pragma once

#include "app/common/background_job.h"
#include "core/game/modes/pack.h"
#include "core/game/pilot/proof.h"

#include <QAbstractListModel>

namespace roulis {

class PackDraft : public QAbstractListModel {
    Q_OBJECT

public:
    const Pack& pack() const { return pack_; }
    bool isModified() const { return modified_; }
    void markSaved();

    void replace(Pack pack);
    void setTitleAndAuthor(const QString& title, const QString& author);
    void describe(int row, const QString& name, const QString& chapter, const QString& hint);
    /// Of this level's chapter. One that costs nothing is no bonus.
    Earnings price(int row) const;
    void setPrice(int row, const Earnings& price);
    /// It joins the chapter of the level before it. Fails if the pack is full.
    Result<void> insert(int row, Level level);
    /// Keeps the place's chapter and hint, and its name unless the level has one.
    void replaceLevel(int row, Level level);
    void remove(int row);

    /// Proves, in the background, each level that has no verdict yet.
    void proveAll();
    bool isProving() const { return job_.isRunning(); }
    const std::optional<Proof>& proof(int row) const { return proofs_[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool moveRows(const QModelIndex& from, int first, int count, const QModelIndex& to, int before) override;

signals:
    /// After any edit, save or verdict.
    void changed();

private:
    void noteEdit();
    /// Rows have shifted, so the proof under way would be filed under the wrong one.
    void noteShift();

    Pack pack_;
    std::vector<std::optional<Proof>> proofs_;
    bool modified_ = false;
    BackgroundJob job_;
};

} // namespace roulis
