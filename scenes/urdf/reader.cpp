// Joins a file's links and joints into a tree.

#include "urdf/reader.h"

#include "core/files.h"
#include "sabot/error.h"
#include "urdf/joint_reader.h"
#include "urdf/link_reader.h"

namespace sabot::urdf {
namespace {

constexpr std::size_t max_links = 10'000;

class TreeReader {
public:
    TreeReader(const meshgen::XmlFile& file, const UrdfOptions& options)
        : options_(options), robot_{file.path()}, root_(file, robot_.warnings) {
        const XmlNode macro = file.root().find_node(
            [](XmlNode node) { return std::string_view(node.name()).starts_with("xacro:"); });
        if (macro)
            file.fail(macro,
                      "this is a xacro file; expand it first, as in `xacro robot.urdf.xacro > robot.urdf`");
    }

    Robot read() {
        list_links();
        for (const Element& joint : root_.children("joint")) connect(joint);
        const std::vector<std::size_t> order = depth_first();
        ShapeReader shapes(root_, options_, robot_);
        for (const std::size_t index : order) {
            const Entry& entry = entries_[index];
            Part part{read_link(entry.link, shapes, options_)};
            if (entry.joint) {
                part.joint = read_joint(*entry.joint, options_.scale);
                part.joint.parent = entries_[entry.parent].place;
            }
            robot_.parts.push_back(std::move(part));
        }
        for (const Entry& entry : entries_) {
            if (entry.joint) read_mimic(entry.joint->child("mimic"), robot_.parts[entry.place].joint);
        }
        return std::move(robot_);
    }

private:
    /// A link in the order of the file.
    struct Entry {
        Element link;
        std::optional<Element> joint{};
        std::size_t parent = no_link;
        std::vector<std::size_t> children{};
        /// Among the robot's parts.
        std::size_t place = no_link;
    };

    void list_links() {
        for (const Element& link : root_.children("link")) {
            if (entries_.size() == max_links) link.fail("the robot has more than the limit of 10,000 links");
            const auto [other, is_new] = links_.emplace(link.required_text("name"), entries_.size());
            if (!is_new)
                link.fail("line " + std::to_string(entries_[other->second].link.line()) +
                          " has a link of the same name");
            entries_.push_back({link});
        }
        if (entries_.empty()) root_.fail("the robot has no <link>");
    }

    std::size_t link_named_by(const Element& end) const {
        const auto found = links_.find(end.required_text("link"));
        if (found == links_.end()) end.fail("there is no " + named("link", end.text("link")));
        return found->second;
    }

    void connect(const Element& joint) {
        const std::size_t parent = link_named_by(joint.required_child("parent"));
        const std::size_t child = link_named_by(joint.required_child("child"));
        Entry& entry = entries_[child];
        if (entry.joint) {
            joint.fail(
                "the link is the child of " + named("joint", entry.joint->text("name")) +
                " too, which makes a cycle; leave one out, and close the loop with a Joint after loading");
        }
        entry.joint = joint;
        entry.parent = parent;
        entries_[parent].children.push_back(child);
        const auto [other, is_new] = joints_.emplace(joint.required_text("name"), child);
        if (!is_new)
            joint.fail("the joint of " + named("link", entries_[other->second].link.text("name")) +
                       " has the same name");
    }

    std::vector<std::size_t> depth_first() {
        std::vector<std::size_t> pending;
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            if (entries_[index].joint) continue;
            if (!pending.empty()) {
                entries_[index].link.fail("it is no joint's child, and nor is " +
                                          named("link", entries_[pending[0]].link.text("name")) +
                                          "; a robot has one root, so join them");
            }
            pending.push_back(index);
        }
        std::vector<std::size_t> order;
        while (!pending.empty()) {
            Entry& entry = entries_[pending.back()];
            entry.place = order.size();
            order.push_back(pending.back());
            pending.pop_back();
            pending.insert(pending.end(), entry.children.rbegin(), entry.children.rend());
        }
        for (const Entry& entry : entries_) {
            if (entry.place == no_link) refuse_cycle_above(entry);
        }
        return order;
    }

    [[noreturn]] void refuse_cycle_above(const Entry& unreached) const {
        const Entry* entry = &unreached;
        for (std::size_t step = 0; step < entries_.size(); ++step) entry = &entries_[entry->parent];
        entry->joint.value_or(entry->link)
            .fail("the joints make a cycle, in which the link is its own ancestor");
    }

    void read_mimic(const Element& mimic, Joint& joint) {
        if (!mimic || joint.type == JointType::Fixed) return;
        const auto found = joints_.find(mimic.required_text("joint"));
        if (found == joints_.end())
            mimic.fail("it mimics " + named("joint", mimic.text("joint")) + ", which does not exist");
        const std::size_t leader = entries_[found->second].place;
        const JointType leading = robot_.parts[leader].joint.type;
        const auto is_simple = [](JointType type) {
            return type == JointType::Revolute || type == JointType::Prismatic;
        };
        if (!is_simple(joint.type) || !is_simple(leading)) {
            mimic.warn(
                "only revolute, continuous and prismatic joints mimic each other, so this one is free");
            return;
        }
        const auto unit = [&](JointType type) { return type == JointType::Prismatic ? options_.scale : 1; };
        joint.mimic = Mimic{leader, mimic.number("multiplier").value_or(1) * unit(joint.type) / unit(leading),
                            mimic.number("offset").value_or(0) * unit(joint.type)};
    }

    const UrdfOptions& options_;
    Robot robot_;
    Element root_;
    std::vector<Entry> entries_;
    /// By name, the entries of links, and of the links that joints move.
    std::map<std::string_view, std::size_t> links_;
    std::map<std::string_view, std::size_t> joints_;
};

}  // namespace

Robot read_robot(const std::filesystem::path& path, const UrdfOptions& options) {
    std::string bytes = core::read_bytes(path, "robot");
    if (bytes.empty())
        throw FileError(path, 0, "the file is empty; restore it from version control or save it again");
    if (bytes.starts_with("version https://git-lfs."))
        throw FileError(path, 0, "this is a Git LFS pointer, not the file itself; run `git lfs pull`");
    const meshgen::XmlFile file(path, std::move(bytes), "robot");
    return TreeReader(file, options).read();
}

}  // namespace sabot::urdf
