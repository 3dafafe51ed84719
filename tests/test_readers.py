import json
import shutil

import numpy as np
import pytest
from builders import CLASSES, coco_json, load, objects, picture, put, voc_xml, write_as
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from mmdet_smallobj.datasets.loading import load_data
from mmdet_smallobj.errors import InputError

BOX = st.tuples(
    st.integers(0, 1), st.integers(0, 60), st.integers(0, 40), *[st.integers(1, 39)] * 2
)
CAR = ("car", 10, 20, 30, 40)


def kinds(data):
    return [problem.kind for problem in data.problems]


def sample(format):
    first, second = CLASSES[format]
    return {"a": [(first, 10, 20, 30, 40), (second, 50, 8, 90, 16)], "b": [(second, 1, 2, 3, 4)]}


def expected(labelled):
    return {f"{stem}.jpg": sorted(rows) for stem, rows in labelled.items()}


@pytest.mark.parametrize("format", CLASSES)
@settings(max_examples=15)
@given(images=st.lists(st.lists(BOX, min_size=1, max_size=5, unique=True), min_size=1, max_size=3))
def test_every_format_gives_back_what_was_written(tmp_path_factory, format, images):
    labelled = {
        f"image {number}": [(CLASSES[format][c], x, y, x + w, y + h) for c, x, y, w, h in rows]
        for number, rows in enumerate(images)
    }
    data = load(write_as(format, tmp_path_factory.mktemp("d"), labelled))
    assert (data.format, objects(data), data.problems) == (format, expected(labelled), [])


@pytest.mark.parametrize("format", CLASSES)
@given(place=st.floats(0, 1), length=st.integers(0, 6), junk=st.binary(max_size=4))
def test_damaged_labels_never_crash(tmp_path_factory, format, place, length, junk):
    root = write_as(format, tmp_path_factory.mktemp("d"), sample(format))
    file = min(p for p in root.rglob("*.*") if p.suffix != ".jpg" and p.name != "classes.txt")
    content = file.read_bytes()
    start = int(place * len(content))
    file.write_bytes(content[:start] + junk + content[start + length :])
    try:
        records = load(root).records
    except InputError as error:
        assert str(root) in str(error)
    else:
        assert all(
            (r.boxes[:, 2:] > r.boxes[:, :2]).all() and r.boxes.max(initial=0) <= 100
            for r in records
        )


SAVED_AS = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no last newline": str.rstrip,
}


@pytest.mark.parametrize("format", CLASSES)
@pytest.mark.parametrize("change", [*SAVED_AS, "upper case"])
def test_files_as_people_save_them(tmp_path, format, change):
    root = write_as(format, tmp_path, sample(format))
    for file in [path for path in root.rglob("*.*") if path.suffix != ".jpg"]:
        if change == "upper case":
            file.rename(file.with_name(file.name.upper()))
        else:
            put(file, SAVED_AS[change](file.read_text()))
    assert objects(load(root)) == expected(sample(format))


@pytest.mark.parametrize("format", ["voc", "yolo"])
@pytest.mark.parametrize("change", [*SAVED_AS.values(), str.upper])
def test_lists_as_people_save_them(tmp_path, format, change):
    write_as(format, tmp_path, {stem: [CAR] for stem in "abc"})
    folder, line = (
        (tmp_path, "C:\\old\\{}.jpg\n")
        if format == "yolo"
        else (tmp_path / "ImageSets/Main", "{}\n")
    )
    for split, stem in {"train": "a", "val": "b", "test": "c"}.items():
        put(folder / f"{split}.txt", change(line.format(stem)))
    assert [record.split for record in load(tmp_path).records] == ["train", "val", "test"]


def test_coco_files_are_joined_by_class_name(tmp_path):
    for split, ids in {"train": {"A": 0, "B": 1}, "val": {"B": 1, "A": 2**40}}.items():
        picture(tmp_path / split / "x.jpg")
        rows = {"x.jpg": [("A", 1, 1, 5, 5), ("B", 9, 9, 20, 20)]}
        put(tmp_path / "annotations" / f"instances_{split}2017.json", coco_json(rows, ids))
    data = load(tmp_path)
    assert data.classes == ("A", "B")
    assert [(r.name, r.split, r.labels.tolist()) for r in data.records] == [
        ("train/x.jpg", "train", [0, 1]),
        ("val/x.jpg", "val", [0, 1]),
    ]


def test_roboflow_layout_drops_the_empty_group_category(tmp_path):
    for folder in ("train", "valid", "test"):
        picture(tmp_path / folder / "x.jpg")
        document = json.loads(coco_json({"x.jpg": [CAR]}, {"vehicles": 0, "car": 1}))
        document["categories"][1]["supercategory"] = "vehicles"
        document["annotations"][0]["segmentation"] = [[10, 20, 30, 20, 30, 40]]
        put(tmp_path / folder / "_annotations.coco.json", json.dumps(document))
    data = load(tmp_path)
    assert (data.classes, data.own_splits) == (("car",), ("train", "val", "test"))
    assert data.records[0].polygons[0][0].tolist() == [[10, 20], [30, 20], [30, 40]]


def test_spellings_of_one_class_are_merged_and_reported(tmp_path):
    rows = {
        "a": [("Car", 1, 1, 9, 9), ("cars", 20, 20, 30, 30)],
        "b": [("car ", 1, 1, 9, 9)],
        "c": [CAR],
    }
    data = load(write_as("voc", tmp_path, rows))
    assert data.classes == ("car", "cars")
    messages = " ".join(problem.message for problem in data.problems)
    assert "'Car' is read as the class 'car'" in messages and "kept as two classes" in messages


def test_voc_is_read_as_the_labeller_meant(tmp_path):
    head = "<filename>b.jpg</filename><size><width>7</width><height>7</height></size>"
    part = "<part><name>hand</name><bndbox><xmin>1</xmin><ymin>1</ymin>"
    part += "<xmax>2</xmax><ymax>2</ymax></bndbox></part>"
    put(tmp_path / "a.xml", voc_xml([("car", 10.5, 20.25, 30, 40)], head, part))
    put(tmp_path / "b.xml", voc_xml([CAR], extra="<difficult>1</difficult>"))
    picture(tmp_path / "a.JPG", format="JPEG"), picture(tmp_path / "b.jpg")
    data = load(tmp_path)
    assert objects(data) == {"a.JPG": [("car", 10.5, 20.25, 30, 40)], "b.jpg": [CAR]}
    assert [(r.size_wh, r.ignored.tolist()) for r in data.records] == [
        ((100, 80), [False]),
        ((100, 80), [True]),
    ]
    assert kinds(data) == ["image_size"]


def test_voc_protocol_trains_on_trainval_of_every_year(tmp_path):
    lists = {
        "VOC2007": {"train": "a", "val": "b", "trainval": "a\nb", "test": "c"},
        "VOC2012": {"trainval": "a\nb"},
    }
    for year, own in lists.items():
        for stem in "abc":
            put(tmp_path / year / "Annotations" / f"{stem}.xml", voc_xml([CAR]))
            picture(tmp_path / year / "JPEGImages" / f"{stem}.jpg")
            picture(tmp_path / year / "SegmentationClass" / f"{stem}.png")
        for name, text in own.items():
            put(tmp_path / year / "ImageSets" / "Main" / f"{name}.txt", text)
    data = load(tmp_path, trainval=True)
    assert [r.name for r in data.split("test")] == ["VOC2007/JPEGImages/c.jpg"]
    assert len(data.split("train+val")) == 4
    assert "VOC years found: VOC2007, VOC2012." in data.decisions
    assert [r.name for r in load(tmp_path).split("val")] == ["VOC2007/JPEGImages/b.jpg"]


def test_yolo_polygons_backgrounds_and_stale_paths(tmp_path):
    for name in ("train/a", "train/empty", "train/bare", "valid/a"):
        picture(tmp_path / name.replace("/", "/images/").__add__(".jpg"))
    put(tmp_path / "train/labels/a.txt", "0 0.2 0.375 0.2 0.25\n1 0.5 0.5 0.9 0.5 0.7 0.75\n")
    put(tmp_path / "train/labels/empty.txt", "")
    put(tmp_path / "valid/labels/a.txt", "1 0.5 0.5 1 1\n")
    put(
        tmp_path / "data.yaml",
        "train: ../train/images\nval: /gone/valid/images\nnames: {0: car, 1: no}\n",
    )
    for given_path in (tmp_path, tmp_path / "data.yaml"):
        data = load(given_path)
        assert objects(data) == {
            "train/images/a.jpg": [CAR, ("no", 50, 40, 90, 60)],
            "train/images/bare.jpg": [],
            "train/images/empty.jpg": [],
            "valid/images/a.jpg": [("no", 0, 0, 100, 80)],
        }
        assert [record.split for record in data.records] == ["train"] * 3 + ["val"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("5 0.5 0.5 0.1 0.1", "class 5"),
        ("0 50 40 10 10", "from 0 to 1"),
        ("0 0,5 0,5 0,1 0,1", "line 1"),
    ],
)
def test_a_bad_row_stops_training_and_is_not_a_background(tmp_path, row, cause):
    write_as("yolo", tmp_path, sample("yolo"))
    put(tmp_path / "labels" / "b.txt", row)
    data = load(tmp_path)
    assert list(objects(data)) == ["a.jpg"]
    with pytest.raises(InputError, match=rf"b\.txt.*{cause}"):
        data.require_readable()


def test_visdrone_ignores_regions_others_and_score_0(tmp_path):
    folder = tmp_path / "VisDrone2019-DET-val"
    picture(folder / "images" / "a.jpg")
    put(
        folder / "annotations" / "a.txt",
        "1,1,9,9,1,4,0,0,\n2,2,9,9,0,0,0,0\n3,3,9,9,1,11,0,0\n4,4,9,9,0,4,0,0\n",
    )
    [record] = load(tmp_path).records
    assert (record.split, record.labels.tolist()) == ("val", [3, -1, -1, 3])
    assert record.ignored.tolist() == [False, True, True, True]


def test_nwpu_negatives_share_names_and_are_split_on_their_own(tmp_path):
    for number in range(1, 12):
        put(tmp_path / "ground truth" / f"{number:03}.txt", "(1,2),(30,40),2\n")
        picture(tmp_path / "positive image set" / f"{number:03}.jpg")
        picture(tmp_path / "negative image set" / f"{number:03}.jpg")
    data = load(tmp_path)
    assert data.held_out() == {
        "val": ["negative image set/011.jpg", "positive image set/011.jpg"],
        "test": ["negative image set/010.jpg", "positive image set/010.jpg"],
    }
    assert all(len(r.boxes) == r.name.startswith("positive") for r in data.records)


def test_rotated_and_round_shapes_get_their_enclosing_boxes(tmp_path):
    picture(tmp_path / "a.jpg")
    shapes = '<box label="a" xtl="30" ytl="35" xbr="70" ybr="45" rotation="90"/>'
    shapes += '<ellipse label="b" cx="50" cy="40" rx="20" ry="5"/>'
    put(tmp_path / "a.xml", f'<annotations><image name="a.jpg">{shapes}</image></annotations>')
    assert objects(load(tmp_path)) == {"a.jpg": [("a", 45, 20, 55, 60), ("b", 30, 35, 70, 45)]}
    circle = {"label": "c", "shape_type": "circle", "points": [[50, 40], [53, 44]]}
    put(tmp_path / "a.json", json.dumps({"shapes": [circle]}))
    assert objects(load(tmp_path, format="labelme")) == {"a.jpg": [("c", 45, 35, 55, 45)]}


def test_empty_boxes_are_dropped_and_overhanging_ones_clipped(tmp_path):
    rows = [
        ("car", 5, 5, 5, 9),
        ("car", 90, 70, 120, 99),
        ("car", 200, 5, 220, 9),
        ("car", "nan", 1, 2, 3),
    ]
    data = load(write_as("voc", tmp_path, {"a": rows}))
    assert objects(data) == {"a.jpg": [("car", 90, 70, 100, 80)]}
    assert kinds(data) == ["bad_box"] * 4


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
def test_boxes_labelled_before_exif_rotation_follow_the_pixels(tmp_path, orientation):
    from mmdet_smallobj.edge.images import read_image

    pixels = np.zeros((80, 100), np.uint8)
    pixels[20:40, 10:30] = 255
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(pixels).save(tmp_path / "a.jpg", exif=exif, quality=95)
    put(tmp_path / "a.xml", voc_xml([CAR], "<size><width>100</width><height>80</height></size>"))
    [record] = load(tmp_path).records
    y, x = np.nonzero(read_image(record.image)[..., 0] > 127)
    assert record.boxes.tolist() == [[x.min(), y.min(), x.max() + 1, y.max() + 1]]


def test_unreadable_and_missing_images_are_named(tmp_path):
    write_as("voc", tmp_path, {stem: [CAR] for stem in "abcd"})
    put(tmp_path / "images/a.jpg", "not an image")
    put(tmp_path / "images/b.jpg", (tmp_path / "images/b.jpg").read_bytes()[:2000])
    (tmp_path / "images/c.jpg").unlink()
    data = load(tmp_path)
    assert [p.file[-5:] for p in data.problems if p.fatal] == ["a.jpg", "b.jpg", "c.xml"]
    load(tmp_path, skip_unreadable=True).require_readable()


def test_limits_are_refused_with_their_cause(tmp_path):
    write_as("voc", tmp_path, {stem: [CAR] for stem in "abc"})
    put(tmp_path / "labels/a.xml", "<annotation>" + "<x>" * 5000 + "</x>" * 5000 + "</annotation>")
    Image.new("1", (17000, 17000)).save(tmp_path / "images/b.jpg", "PNG")
    messages = " ".join(problem.message for problem in load(tmp_path).problems)
    assert "depth" in messages and "over the limit" in messages


def test_a_copy_of_a_test_image_never_trains(tmp_path):
    write_as("yolo", tmp_path, {stem: [CAR] for stem in "abcd"})
    shutil.copy(tmp_path / "images/d.jpg", tmp_path / "images/a.jpg")
    (
        put(tmp_path / "train.txt", "a.jpg\nb.jpg"),
        put(tmp_path / "val.txt", "c.jpg"),
        put(tmp_path / "test.txt", "d.jpg"),
    )
    data = load(tmp_path)
    assert [record.name for record in data.split("train")] == ["b.jpg"]
    assert kinds(data) == ["image_in_two_splits"]


def test_a_made_split_is_81_9_10_and_a_recorded_one_survives_new_images(tmp_path):
    data = load(write_as("voc", tmp_path, {f"{n}": [CAR] for n in range(100)}))
    assert [len(data.split(name)) for name in ("train", "val", "test")] == [81, 9, 10]
    write_as("voc", tmp_path, {f"new{n}": [CAR] for n in range(30)})
    assert load_data(data.source, data.held_out()).held_out() == data.held_out()


def test_a_recorded_split_holds_as_folders_come_and_go(tmp_path):
    def held_out(data):
        return {r.image: r.split for r in data.records if r.split != "train"}

    write_as("voc", tmp_path / "june", {f"a{n}": [CAR] for n in range(40)})
    first = load(tmp_path)
    write_as("voc", tmp_path / "july", {f"b{n}": [CAR] for n in range(80)})
    assert held_out(load_data(first.source, first.held_out())) == held_out(first)

    both = load(tmp_path)
    shutil.rmtree(tmp_path / "july")
    left = {image: split for image, split in held_out(both).items() if image.exists()}
    assert left and held_out(load_data(both.source, both.held_out())) == left


def test_supplementary_data_only_trains(tmp_path):
    main = write_as("voc", tmp_path / "main", {f"{n}": [CAR] for n in range(10)})
    extra = write_as(
        "labelme", tmp_path / "extra", {"x": [("bird", 1, 1, 5, 5), ("CAR", 9, 9, 20, 20)]}
    )
    data = load(main, extra)
    assert data.classes == ("car", "bird") and data.held_out() == load(main).held_out()
    assert objects(data)["x.jpg"] == [("bird", 1, 1, 5, 5), ("car", 9, 9, 20, 20)]


def test_five_exports_of_the_same_labels_agree(real_data):
    reference = objects(load(real_data / "voc100" / "voc"))
    assert sum(map(len, reference.values())) == 273
    for format in ("coco", "cvat", "yolo", "labelme"):
        other = objects(load(real_data / "voc100" / format))
        for name, rows in reference.items():
            assert [row[0] for row in other[name]] == [row[0] for row in rows]
            gaps = np.array([r[1:] for r in rows])[:, None] - [r[1:] for r in other[name]]
            assert abs(gaps).max(axis=2).min(axis=1).max() <= 1.01


def test_a_folder_of_several_formats_lists_the_choices(real_data, refused):
    message = refused("check", real_data / "voc100")
    assert all(f"voc100/{name}" in message for name in ("voc", "coco", "cvat", "yolo", "labelme"))


@pytest.mark.parametrize(
    ("name", "format", "images", "boxes"),
    [
        ("NWPU VHR-10 dataset", "nwpu", [527, 58, 65], 3896),
        ("VOCdevkit", "voc", [537, 60, 253], 2382),
        ("aerial_cars", "yolo", [82, 32], 3448),
        ("sirst", "coco", [307, 34, 86], 533),
    ],
)
def test_check_counts_real_data(real_data, json_of, name, format, images, boxes):
    summary = json_of("check", real_data / name)
    assert summary["format"] == format
    assert [split["images"] for split in summary["splits"].values()] == images
    assert sum(split["boxes"] for split in summary["splits"].values()) == boxes


def test_masks_read_with_an_images_folder(real_data, tmp_path):
    labels = shutil.copy(real_data / "nwpu_masks.json", tmp_path)
    data = load(labels, images=str(real_data / "NWPU VHR-10 dataset" / "positive image set"))
    assert sum(len(record.polygons) for record in data.records) == 3921


@pytest.mark.parametrize("format", ["nwpu", "visdrone"])
@pytest.mark.parametrize("separator", ["\t", " , ", ",\t"])
def test_tabs_and_spaces_in_place_of_commas(tmp_path, format, separator):
    root = write_as(format, tmp_path, sample(format))
    for file in (root / "labels").iterdir():
        put(file, file.read_text().replace(",", separator))
    assert objects(load(root)) == expected(sample(format))
