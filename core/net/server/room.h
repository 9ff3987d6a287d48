// One room on a server: a lobby, and one race after another. Rooms share nothing that changes.
#pragma once

#include "core/net/server/game_server.h"
#include "core/net/server/hosted_race.h"
#include "core/net/server/roster.h"
#include "core/net/wire/track.h"

namespace roulis {

/// What a new room starts with.
struct RoomSettings {
    std::shared_ptr<const Venue> venue;
    RaceKind kind = RaceKind::ghosts;
    std::size_t bots = 0;
    /// The race starts once this many have joined, ready or not. With none, it waits until all are ready.
    std::optional<std::size_t> players;
};

class Room {
public:
    Room(std::string name, RoomSettings settings, ServerServices& services, std::int64_t now);

    /// The peer whose place the ticket would take over, once its connection has gone quiet.
    std::optional<PeerId> stalePeer(const Secret& ticket, const Cryptography& cryptography) const;
    /// Returns false if the room is full.
    bool admit(PeerId peer, const Join& join, Cryptography& cryptography, Rulebook newestRules = {});
    /// A racer who has not left for good keeps their place for a while.
    void release(PeerId peer, bool forGood);
    void rename(const Secret& ticket, std::string_view name, const Cryptography& cryptography);
    /// Fails if no client may send that. A level that has come whole is left for takeUpload().
    Result<void> receive(PeerId peer, const Message& message);

    std::optional<std::string> takeUpload();
    void finishUpload(Result<std::shared_ptr<const Venue>> venue);

    void advance(std::int64_t now);
    /// Ends the race where it stands, with its replay.
    void stopRace(std::string_view reason);

    /// The newest that all its members know. They stay as they are through a race.
    Rulebook rulebook() const { return venue_->course->rulebook; }
    /// Whether a client that knows no newer rules than these can read its level.
    bool levelSuits(Rulebook newestRules) const { return settings_.venue->suits(newestRules); }
    bool isRacing() const { return racing_; }
    bool isDeserted() const { return roster_.members.empty() && !racing_; }

private:
    void send(const Member& member, const Message& message, Delivery delivery = Delivery::reliable);
    void sendToAllBut(MemberId absent, const Message& message, Delivery delivery = Delivery::reliable);
    void sendToAll(const Message& message, Delivery delivery = Delivery::reliable);
    void sendToThoseInRace(std::string_view packet, Delivery delivery);
    void announce(Notice::Kind kind, std::string_view event, const Member& member);

    std::optional<std::size_t> seatOf(const Member& member) const;
    void remove(const Member& member);
    void noteAbsences();
    void choose(Member& member, const Choose& choice);
    bool mayArrange(const Member& member);
    void arrange(const Member& member, const Arrange& arrangement);
    Result<void> addLevelPart(const Member& member, const LevelPart& part);
    void chooseVenue();
    void changeTerms();

    void brief(Member& member);
    void sendLobby();
    bool isEveryoneReady() const;
    void startRace();
    void finishRace();

    std::string name_;
    RoomSettings settings_;
    std::shared_ptr<const Venue> venue_; ///< That of the settings, or an older form of it.
    ServerServices& services_;
    std::int64_t now_;
    Roster roster_;
    std::uint32_t terms_ = 1;
    bool lobbyChanged_ = false;
    Allowance lobbies_{4, 12};

    LevelAssembler assembler_;
    MemberId uploader_ = 0;
    std::optional<std::string> upload_;
    bool preparing_ = false;
    Allowance uploads_{1, 10};

    std::optional<HostedRace> race_; ///< Kept once it is over, for those who missed its last ticks.
    bool racing_ = false;
    std::uint32_t racesStarted_ = 0;
};

} // namespace roulis
