#include "app/shell/manual/manual_window.h"

#include "app/common/actions.h"
#include "app/common/labels.h"
#include "app/shell/manual/manual_layout.h"

#include <QDesktopServices>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QScrollBar>
#include <QStyle>
#include <QTextBrowser>
#include <QToolBar>

#include <algorithm>

namespace roulis {
namespace {

constexpr int contentsWidth = 230;
constexpr int manualMargin = 20;

class ManualBrowser : public QTextBrowser {
public:
    ManualBrowser() {
        // Rounding can push a table a pixel into the margin, where there is nothing to scroll to.
        connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, [this](int /*least*/, int most) {
            setHorizontalScrollBarPolicy(most > manualMargin ? Qt::ScrollBarAsNeeded
                                                             : Qt::ScrollBarAlwaysOff);
        });
    }

    QVariant loadResource(int type, const QUrl& url) override {
        if (type != QTextDocument::ImageResource)
            return manualHtml(url.adjusted(QUrl::RemoveFragment), font());
        // The page would shrink it without smoothing.
        const QImage picture(url.toLocalFile());
        const int pixels = qRound(manualPictureWidth * devicePixelRatio());
        return picture.width() > pixels ? picture.scaledToWidth(pixels, Qt::SmoothTransformation) : picture;
    }
};

/// The list would count its lines with no room for its padding, and then cut a long title short.
void addContentsEntry(QListWidget& contents, const QString& title) {
    constexpr QSize padding{18, 6};
    const int room =
        contentsWidth - contents.style()->pixelMetric(QStyle::PM_ScrollBarExtent) - padding.width();
    const int height = contents.fontMetrics().boundingRect(0, 0, room, 0, Qt::TextWordWrap, title).height();
    (new QListWidgetItem(title, &contents))->setSizeHint(QSize(room, height) + padding);
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), search_(new QLineEdit), contents_(new QListWidget),
      browser_(new ManualBrowser) {
    setObjectName("manual");
    setWindowTitle(tr("Roulis Manual"));

    QFont reading = font();
    reading.setPointSizeF(1.1 * QFontInfo(reading).pointSizeF());
    browser_->setFont(reading);
    browser_->setObjectName("manualPage");
    browser_->setAccessibleName(tr("Page"));
    browser_->setFrameShape(QFrame::NoFrame);
    browser_->setOpenLinks(false);
    browser_->document()->setDocumentMargin(manualMargin);
    connect(browser_, &QTextBrowser::anchorClicked, this, &ManualWindow::turnTo);
    connect(browser_, &QTextBrowser::sourceChanged, this, &ManualWindow::markPage);

    contents_->setObjectName("manualContents");
    contents_->setAccessibleName(tr("Contents"));
    contents_->setFixedWidth(contentsWidth);
    contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    contents_->setWordWrap(true);
    for (const ManualPage& page : std::as_const(pages_))
        addContentsEntry(*contents_, page.title);
    connect(contents_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < 0)
            return;
        turnTo(pages_[row].url);
        browser_->find(search_->text());
    });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(makeBar(), 0, 0, 1, 2);
    grid->addWidget(contents_, 1, 0);
    grid->addWidget(browser_, 1, 1);
    browser_->setFocus();
    resize(QSize(contentsWidth + manualPictureWidth + 5 * manualMargin, 780)
               .boundedTo(screen()->availableSize() - QSize(16, 48)));
}

QToolBar* ManualWindow::makeBar() {
    QAction* back = makeAction(browser_, {"manualBack", tr("Back"), "previous", QKeySequence::Back},
                               &QTextBrowser::backward);
    QAction* forward = makeAction(browser_, {"manualForward", tr("Forward"), "next", QKeySequence::Forward},
                                  &QTextBrowser::forward);
    back->setEnabled(false);
    forward->setEnabled(false);
    connect(browser_, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(browser_, &QTextBrowser::forwardAvailable, forward, &QAction::setEnabled);
    addAction(makeAction(this, {"closeManual", {}, {}, Qt::Key_Escape}, &QWidget::close));
    addAction(makeAction(this, {"searchManual", {}, {}, QKeySequence::Find}, [this] {
        search_->setFocus();
        search_->selectAll();
    }));

    search_->setObjectName("manualSearch");
    search_->setPlaceholderText(tr("Search the manual"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setMaximumWidth(300);
    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::filterContents);
    connect(search_, &QLineEdit::returnPressed, this, &ManualWindow::findNext);

    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->addActions({back, forward});
    bar->addWidget(search_);
    constexpr const char* english = QT_TR_NOOP("The manual is in English.");
    if (tr(english) != english) {
        QLabel* note = plainLabel(tr(english), "quiet");
        note->setIndent(12);
        bar->addWidget(note);
    }
    return bar;
}

void ManualWindow::turnTo(const QUrl& url) {
    if (url.isLocalFile())
        browser_->setSource(url, QTextDocument::HtmlResource);
    else
        QDesktopServices::openUrl(url);
}

void ManualWindow::markPage(const QUrl& url) {
    const auto page =
        std::ranges::find(std::as_const(pages_), url.adjusted(QUrl::RemoveFragment), &ManualPage::url);
    const QSignalBlocker quiet(contents_);
    contents_->setCurrentRow(page == pages_.cend() ? -1 : static_cast<int>(page - pages_.cbegin()));
}

void ManualWindow::filterContents() {
    for (int row = 0; row < contents_->count(); ++row)
        contents_->setRowHidden(
            row, !pages_[row].text.simplified().contains(search_->text(), Qt::CaseInsensitive));
}

void ManualWindow::findNext() {
    if (search_->text().isEmpty() || browser_->find(search_->text()))
        return;
    for (int step = 1; step <= contents_->count(); ++step) {
        if (const int row = (contents_->currentRow() + step) % contents_->count();
            !contents_->isRowHidden(row)) {
            turnTo(pages_[row].url);
            browser_->moveCursor(QTextCursor::Start);
            browser_->find(search_->text());
            return;
        }
    }
}

void ManualWindow::changeEvent(QEvent* event) {
    if (event->type() != QEvent::StyleChange || browser_->source().isEmpty())
        return;
    const int scrolled = browser_->verticalScrollBar()->value();
    browser_->reload(); // The page holds its own colours.
    browser_->verticalScrollBar()->setValue(scrolled);
}

} // namespace roulis
