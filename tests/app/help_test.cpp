// The manual, as F1 shows it.
#include "app/shell/manual/manual_layout.h"
#include "app/shell/manual/manual_window.h"
#include "tests/app/driver/arcade_visit.h"

namespace roulis {

class HelpTest : public QObject {
    Q_OBJECT

    static QString pageName(Studio& studio) {
        return studio.find<QTextBrowser>("manualPage").source().fileName();
    }

    static QList<QTextCharFormat> formatsOf(const QTextDocument& page) {
        QList<QTextCharFormat> formats;
        for (QTextBlock block = page.begin(); block.isValid(); block = block.next())
            for (const QTextLayout::FormatRange& run : block.textFormats())
                formats += run.format;
        return formats;
    }

private slots:
    void f1OpensThePageForWhatIsOnTheScreen() {
        ArcadeVisit visit;
        visit.press(Qt::Key_F1);
        QVERIFY(visit.find("manual").isVisible());
        QCOMPARE(pageName(visit), "manual.md");
        QVERIFY(visit.find<QTextBrowser>("manualPage").toPlainText().startsWith("Designing a maze"));
        visit.find("manual").close();
        visit.play(corridor());
        visit.press(Qt::Key_F1);
        QCOMPARE(pageName(visit), "playing.md");
    }

    void aLinkLeadsToItsHeadingAndBackReturns() {
        Studio studio;
        studio.press(Qt::Key_F1);
        auto& browser = studio.find<QTextBrowser>("manualPage");
        QVERIFY(QTest::qWaitForWindowExposed(browser.window()));
        QTextCursor link = browser.document()->find("tutorial");
        link.setPosition(link.position() - 3);
        QTest::mouseClick(browser.viewport(), Qt::LeftButton, {}, browser.cursorRect(link).center());
        QCOMPARE(pageName(studio), "tutorial.md");
        QCOMPARE(studio.find<QListWidget>("manualContents").currentItem()->text(), "Tutorial");
        const QTextCursor heading = browser.document()->find(QRegularExpression("^Your first level$"));
        QVERIFY(std::abs(browser.cursorRect(heading).top()) < 40);
        studio.find<QAction>("manualBack").trigger();
        QCOMPARE(pageName(studio), "manual.md");
        QCOMPARE(studio.find<QListWidget>("manualContents").currentItem()->text(), "Designing a maze");
    }

    void aSearchGoesOnToOtherPages() {
        Studio studio;
        studio.press(Qt::Key_F1);
        QTest::keyClicks(&studio.find("manualSearch"), "systemctl\r");
        QCOMPARE(pageName(studio), "hosting.md");
        QCOMPARE(studio.find<QTextBrowser>("manualPage").textCursor().selectedText(), "systemctl");
        QVERIFY(studio.find<QListWidget>("manualContents").isRowHidden(1));
    }

    void noPageScrollsSideways() {
        Studio studio;
        studio.press(Qt::Key_F1);
        auto& browser = studio.find<QTextBrowser>("manualPage");
        auto& contents = studio.find<QListWidget>("manualContents");
        QVERIFY(QTest::qWaitForWindowExposed(browser.window(), patienceMilliseconds));
        for (int row = 0; row < contents.count(); ++row) {
            contents.setCurrentRow(row);
            const QByteArray page = pageName(studio).toUtf8();
            QTRY_VERIFY2_WITH_TIMEOUT(browser.document()->size().width() -
                                                  browser.document()->documentMargin() <=
                                              browser.viewport()->width() &&
                                          !browser.horizontalScrollBar()->isVisible(),
                                      page, patienceMilliseconds);
        }
    }

    void everyLinkAndPictureLeadsSomewhere() {
        QSet<QUrl> anchors;
        QSet<QUrl> links;
        for (const ManualPage& page : manualPages()) {
            QTextDocument shown;
            shown.setHtml(manualHtml(page.url, QApplication::font()));
            for (const QTextCharFormat& format : formatsOf(shown)) {
                for (const QString& name : format.anchorNames())
                    anchors += page.url.resolved('#' + name);
                if (const QUrl link(format.anchorHref()); link.isLocalFile())
                    links += link;
                if (const QString picture = format.toImageFormat().name(); format.isImageFormat())
                    QVERIFY2(QImageReader(QUrl(picture).toLocalFile()).canRead(), qPrintable(picture));
            }
        }
        QVERIFY(links.size() > 100);
        QStringList broken;
        for (const QUrl& link : links)
            if (link.hasFragment() ? !anchors.contains(link) : manualText(link).isEmpty())
                broken += link.toString();
        QCOMPARE(broken.join(' '), "");
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::HelpTest)
#include "help_test.moc"
