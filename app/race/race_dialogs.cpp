#include "app/race/race_dialogs.h"

#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/common/style.h"
#include "core/base/text.h"
#include "core/net/wire/names.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace roulis {

RaceForm::RaceForm(QWidget* parent, const QString& title, const QString& verb, const QString& note)
    : QDialog(parent), form_(new QFormLayout), complaint_(plainParagraph()) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    complaint_->setObjectName("complaint");
    complaint_->setStyleSheet("color: " + studioShades().danger.name());
    complaint_->hide();
    QLabel* remark = plainParagraph(note, "quiet");
    remark->setMinimumWidth(400);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(verb, QDialogButtonBox::AcceptRole)->setProperty("role", "primary");
    connect(buttons, &QDialogButtonBox::accepted, this, &RaceForm::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &RaceForm::reject);

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setSpacing(10);
    column->addLayout(form_);
    column->addWidget(remark);
    column->addWidget(complaint_);
    column->addWidget(buttons);
}

void RaceForm::accept() {
    if (check())
        QDialog::accept();
}

bool RaceForm::check() {
    return checkName(*name_);
}

std::string RaceForm::name() const {
    return *parseName(name_->text().toStdString());
}

void RaceForm::complain(QWidget& field, const QString& text) {
    complaint_->setText(text);
    complaint_->show();
    field.setFocus();
}

bool RaceForm::checkName(QLineEdit& field) {
    if (parseName(field.text().toStdString()))
        return true;
    complain(field, tr("A name needs from 1 to %1 printable characters.").arg(maxNameLetters));
    return false;
}

QLineEdit* RaceForm::addLine(const char* objectName, const QString& label, std::string_view text) {
    auto* line = new QLineEdit(toQt(text));
    line->setObjectName(objectName);
    form_->addRow(label, line);
    return line;
}

QLineEdit* RaceForm::addPassword(std::string_view text) {
    QLineEdit* line = addLine("password", tr("&Password"), text);
    line->setEchoMode(QLineEdit::Password);
    line->setPlaceholderText(tr("None"));
    return line;
}

void RaceForm::addName(std::string_view text) {
    name_ = addLine("racerName", tr("Your &name"), text);
}

JoinDialog::JoinDialog(const Destination& last, QWidget* parent)
    : RaceForm(parent, tr("Join a Race or a Crew"), tr("Join"),
               tr("The host finds the address in their lobby or their menu. Traffic is not encrypted.")),
      address_(new QComboBox) {
    address_->setObjectName("address");
    address_->setEditable(true);
    address_->setCompleter(nullptr); // It would put a remembered port after a bare host.
    address_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    address_->addItems(recentAddresses());
    address_->lineEdit()->setPlaceholderText(tr("Host, or host:port"));
    if (!last.server.host.empty())
        address_->setEditText(toQt(last.server.text()));
    form().addRow(tr("&Address"), address_);
    addName(last.name);
    room_ = addLine("room", tr("&Room"), last.room);
    password_ = addPassword(last.password);
    address_->lineEdit()->selectAll();
    address_->setFocus();
}

void JoinDialog::askForPassword() {
    complain(*password_, password_->text().isEmpty() ? tr("This server needs a password.")
                                                     : tr("The password is wrong."));
    password_->selectAll();
}

bool JoinDialog::check() {
    if (parseEndpoint(address_->currentText().toStdString()))
        return RaceForm::check() && checkName(*room_);
    complain(*address_, tr("Give a computer's name or its IPv4 address. A colon and a port from 1 to 65535 "
                           "may follow."));
    return false;
}

Destination JoinDialog::destination() const {
    return {*parseEndpoint(address_->currentText().toStdString()), *parseName(room_->text().toStdString()),
            name(), password_->text().toStdString()};
}

InviteDialog::InviteDialog(const Invitation& present, QWidget* parent)
    : RaceForm(
          parent, tr("Invite Others"), tr("Apply"),
          tr("Guests must be able to reach this UDP port. Traffic is not encrypted, so use a password that "
             "guards nothing else. Anyone who is already here stays.")),
      otherComputers_(new QCheckBox(tr("Let &other computers join"))), port_(new QSpinBox) {
    otherComputers_->setObjectName("otherComputers");
    otherComputers_->setChecked(present.otherComputers);
    port_->setObjectName("port");
    port_->setRange(1, UINT16_MAX);
    port_->setValue(present.port);
    form().addRow(QString(), otherComputers_);
    form().addRow(tr("Por&t"), port_);
    password_ = addPassword(present.password);
    addName(racerName());
    otherComputers_->setFocus();
}

Invitation InviteDialog::invitation() const {
    return {otherComputers_->isChecked(), static_cast<std::uint16_t>(port_->value()),
            password_->text().toStdString()};
}

HostSeaDialog::HostSeaDialog(std::size_t bots, QWidget* parent)
    : RaceForm(parent, tr("Host a Crew"), tr("Host"),
               tr("Up to eight can come and go, and bots give up their seats to people. The game is not "
                  "saved when you stop hosting. Traffic is not encrypted.")),
      seed_(addLine("seaSeed", tr("&Seed"), std::to_string(QRandomGenerator::global()->bounded(1, 100'000)))),
      bots_(new QSpinBox), otherComputers_(new QCheckBox(tr("Let &other computers join"))) {
    bots_->setObjectName("seaBots");
    bots_->setRange(0, maxCrew - 1);
    bots_->setValue(static_cast<int>(bots));
    otherComputers_->setObjectName("otherComputers");
    form().addRow(tr("&Bots"), bots_);
    form().addRow(QString(), otherComputers_);
    password_ = addPassword({});
    addName(racerName());
    seed_->selectAll();
}

bool HostSeaDialog::check() {
    if (parseUnsigned(seed_->text().trimmed().toStdString()))
        return RaceForm::check();
    complain(*seed_, tr("A seed is a whole number."));
    return false;
}

SeaPlan HostSeaDialog::plan() const {
    return {*parseUnsigned(seed_->text().trimmed().toStdString()),
            static_cast<std::size_t>(bots_->value()),
            {otherComputers_->isChecked(), hostingPort(), password_->text().toStdString()}};
}

} // namespace roulis
