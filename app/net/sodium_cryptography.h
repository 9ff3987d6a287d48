// Nonces, tickets and the password's HMAC-SHA-256, from libsodium.
#pragma once

#include "core/net/wire/services.h"

namespace roulis {

class SodiumCryptography final : public Cryptography {
public:
    SodiumCryptography();

    Secret randomSecret() override;
    Secret sign(std::string_view password, const Secret& nonce) const override;
    bool areEqual(const Secret& first, const Secret& second) const override;
};

std::string secretText(const Secret& secret);
std::optional<Secret> parseSecret(std::string_view text);

/// The first line of the file, which must not be empty.
Result<std::string> readPasswordFile(const std::string& path);

} // namespace roulis
