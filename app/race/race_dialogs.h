// The forms: where to join, who may join a game that is hosted here, and which sea to host.
#pragma once

#include "app/race/local_server.h"
#include "app/race/race_settings.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace roulis {

/// A form that stays open, and says why, until what is in it makes sense.
class RaceForm : public QDialog {
    Q_OBJECT

public:
    void accept() override;
    std::string name() const;

protected:
    RaceForm(QWidget* parent, const QString& title, const QString& verb, const QString& note);

    /// Returns false once it has complained.
    virtual bool check();
    void complain(QWidget& field, const QString& text);
    bool checkName(QLineEdit& field);
    QLineEdit* addLine(const char* objectName, const QString& label, std::string_view text);
    QLineEdit* addPassword(std::string_view text);
    void addName(std::string_view text);

    QFormLayout& form() { return *form_; }

private:
    QFormLayout* form_;
    QLabel* complaint_;
    QLineEdit* name_ = nullptr;
};

class JoinDialog : public RaceForm {
    Q_OBJECT

public:
    /// With no host in `last`, it offers the latest address.
    JoinDialog(const Destination& last, QWidget* parent);

    void askForPassword();
    /// Once it has been accepted.
    Destination destination() const;

private:
    bool check() override;

    QComboBox* address_;
    QLineEdit* room_;
    QLineEdit* password_;
};

class InviteDialog : public RaceForm {
    Q_OBJECT

public:
    InviteDialog(const Invitation& present, QWidget* parent);

    Invitation invitation() const;

private:
    QCheckBox* otherComputers_;
    QSpinBox* port_;
    QLineEdit* password_;
};

class HostSeaDialog : public RaceForm {
    Q_OBJECT

public:
    HostSeaDialog(std::size_t bots, QWidget* parent);

    /// Once it has been accepted.
    SeaPlan plan() const;

private:
    bool check() override;

    QLineEdit* seed_;
    QSpinBox* bots_;
    QCheckBox* otherComputers_;
    QLineEdit* password_;
};

} // namespace roulis
