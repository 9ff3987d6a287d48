// What the user should be told about work that succeeded, such as "3 pieces were joined by bridges".
#pragma once

#include "core/base/phrase.h"

namespace roulis {

using Notices = std::vector<std::string>;

/// Where a function adds its notices: to a list in English, to a list of phrases, or nowhere.
class NoticeSink {
public:
    NoticeSink(Notices* english = nullptr) : english_(english) {}
    NoticeSink(Phrases& phrases) : phrases_(&phrases) {}

    void add(const Phrase& notice) const {
        if (english_ != nullptr)
            english_->push_back(notice.english());
        if (phrases_ != nullptr)
            phrases_->push_back(notice);
    }

private:
    Notices* english_ = nullptr;
    Phrases* phrases_ = nullptr;
};

/// A notice with no id, which cannot be translated.
inline void tell(Notices* notices, std::string message) {
    if (notices != nullptr)
        notices->push_back(std::move(message));
}

} // namespace roulis
